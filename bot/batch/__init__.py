"""Triage of a whole backlog, offline.

`sources` loads the issues, and `run` diagnoses, relates and plans them in several processes, each row knowing
only the issues before it. `results` and `report` write what was found. Nothing reaches GitHub until `apply`
takes the rows that a maintainer approved.
"""
