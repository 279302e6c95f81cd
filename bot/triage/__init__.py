"""Bringing one issue to its planned state: the way through that the service, the Action and `apply` share.

`run` reads the issue, gathers and recalls, plans once, and hands the plan to `applying`, which notes each
write in a `store.Record` before sending it. `remembering` settles that record against what GitHub shows.
The callers differ only in the `job` that they give, and in the store that keeps the record.
"""
