"""What to say of a repository's runs, from its ledger alone.

`filing` chooses the failures that get an issue, and `issue_text` words one. `tally` words what goes on an issue
that describes a failure, and `pulls` what goes on a pull request. `keeping` fits either into our one comment.
"""
