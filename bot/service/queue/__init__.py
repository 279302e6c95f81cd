"""The queue: from a stored delivery to a finished job.

The `jobs` table is the record of what is owed. Each worker sorts the inbox into it, and admits due jobs to
Huey in fair order, as many as there are free threads. Huey carries each job's id to a thread of any worker,
which claims the job's lease and runs it. Huey forgets a message as it hands it out, so nothing relies on
one: a job that is not claimed in time, or whose lease runs out, is admitted again, and a message for a job
that is not waiting to be claimed does nothing.
"""
