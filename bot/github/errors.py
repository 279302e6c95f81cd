"""The ways a request can fail, sorted by what the caller should do next."""


class GitHubError(Exception):
    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class PassingFault(GitHubError):
    """Try again soon. If the request was a write, GitHub may have stored it all the same."""

    def __init__(self, message: str, status: int | None = None, *, wait_seconds: float = 0.0) -> None:
        super().__init__(message, status)
        # The least wait that GitHub asked for, if it did.
        self.wait_seconds = wait_seconds


class RateLimited(GitHubError):
    """Nothing was done. Try again after `wait_seconds`."""

    def __init__(
        self,
        wait_seconds: float,
        message: str = "rate limited",
        status: int | None = None,
        *,
        secondary: bool = False,
    ) -> None:
        super().__init__(message, status)
        self.wait_seconds = wait_seconds
        # Unlike the hourly allowance, such a limit has no known end, and asking too soon prolongs it.
        self.secondary = secondary


class Gone(GitHubError):
    """It was deleted or moved, never existed, or is hidden from these credentials."""


class Moved(Gone):
    """The issue was transferred, or its repository renamed."""

    def __init__(self, message: str, status: int, location: str) -> None:
        super().__init__(message, status)
        self.location = location


class Refused(GitHubError):
    """Bad credentials, a missing permission or an invalid request: repeating it will not help."""
