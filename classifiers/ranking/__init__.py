"""Choosing the line that caused a failure.

The `rulebook` (YAML in `rules/`) knows kinds of line. One scan makes `proposals` and a `timeline` of the run. The
proposed lines are read as `candidates`, and `scoring` leaves a `shortlist`. The `model` corrects each score from
its `features`, `choosing` merges the lines of one failure, and `judging` decides from `signs` whether the run
failed and how far to believe each cause. docs/internals/ranking.md gives the method.
"""
