"""The webhook service.

`web` verifies a delivery and stores a `Notice` of it in the inbox. A worker sorts the inbox: the event's
file in `handlers` turns the notice into jobs, without calling GitHub. `queue` admits the jobs to Huey in
fair order and runs each under a lease, and the kind's file in `jobs` does the work. Everything that is owed
is in the database (`db`), so any process may die at any moment.
"""
