"""Writing reviewed results to GitHub, and undoing that.

`review` reads the rows back. `applying` runs the service's own triage on each, with the row's plan from
`approval` and with the `journal` as its store. `undoing` takes one run back by what the journal recorded.
"""
