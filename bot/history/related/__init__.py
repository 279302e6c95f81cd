"""Finding the earlier issues of a repository that resemble a new one."""
