"""Learning a repository's own topical labels from its history."""
