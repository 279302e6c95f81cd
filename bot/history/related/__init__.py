"""Finding the earlier issues of a repository that report the same failure as a new one.

An issue is kept as an `entry` of hashed `terms`. `candidates` chooses a few earlier entries, `features` describes
each pair, and the `model` estimates the chance that it is one failure. The service keeps entries in its database
and a batch run in memory; the Action has none, and gets its candidates from GitHub's `search`. For an issue that
is sure enough to be named, `resolution` reads how it ended.
"""
