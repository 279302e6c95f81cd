"""The kinds of job, each a `Kind` beside its code, and all listed in `kinds.py`.

A job brings something to its planned state from what GitHub has now, so it may run any number of times. It
calls GitHub through `run.client`, writes through `run.lease.write()` or `Done.save`, and raises to be tried
again. Long work does a few pages, and returns `Done(again_at=..., data=...)` to go on from there.
"""
