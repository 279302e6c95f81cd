"""Writing reviewed results to GitHub, and undoing that."""
