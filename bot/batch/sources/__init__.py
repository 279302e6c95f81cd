"""Where a backlog comes from."""
