"""Drafting a signature from the reports of one failure, for a maintainer to review.

`messages` takes the tool's own words from each report's line, and refuses a person's. `generalising` splits a
message into what stays and what varies from one machine to the next. `merging` keeps what the reports share, as one
pattern. `drafting` decides how many lines it needs, and writes the file, with the title and the fix from `wording`.
`near_misses` finds the lines that a signature only just fails to match.
"""
