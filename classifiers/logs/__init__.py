"""Finding the logs in an issue."""
