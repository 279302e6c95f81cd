"""What a repository's watched runs add up to.

Only facts are stored: each run with its jobs, and for each issue the failure that it describes (`tracker`). A
`Ledger` derives the rest from them: which hits are one failure, which were flaky, what has stopped, and which
issue a failure belongs to. So the order in which runs arrive changes nothing, and no repeat can count twice.
`rates` sums a ledger up for pages and reports.
"""
