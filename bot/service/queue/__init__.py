"""The inbox, the jobs and the workers."""
