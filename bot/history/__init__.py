"""What a repository knows from its past.

Triage asks through the `History` protocol of `recall`, and asking changes nothing. `related` finds earlier
issues with the same failure and how they ended, `labels` learns how the team labels, and `runs` keeps the
failures of watched workflows. `answers` and `offers` turn solved threads into drafted signatures.
"""
