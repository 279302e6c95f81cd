"""The webhook events that the service uses: a `Handler` in a file for each, all listed in `events.py`.

A handler has two halves. Its payload model runs in the web process, and reads a delivery down to a `Notice`.
Its `sort` runs later in a worker's transaction, and turns the notice into jobs. Neither calls GitHub.
"""
