"""Review mode: first comments and new issues that wait until a maintainer approves, edits or rejects them.

A job calls `propose` each time that it would write, and writes only what that returns. A decision changes the
draft and queues that job in one transaction. The job then writes as it always does, so a decision is carried
out once, however often it is sent and wherever a process is killed. Every change locks the repository first.

`drafts` stores them, `decisions` is what a maintainer can do, `trust` lets a signature skip review, and
`comments` is how triage takes part.
"""
