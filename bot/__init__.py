"""Everything that deals with GitHub, a database or a terminal. `classifiers` does the diagnosing.

An issue or a failed run takes one way through: `evidence` gathers its report, `history` recalls what the
repository knows of it, `planning` decides what to say, and `triage` makes that so on GitHub. `service`, `batch`
and `cli` are the ways in. A package imports only those that come before it on that way.
"""
