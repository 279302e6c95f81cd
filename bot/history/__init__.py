"""What a repository's earlier issues add to a new one."""
