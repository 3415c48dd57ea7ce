"""The ways a fetch can fail, each with a message for the user."""


class FetchError(Exception):
    """A failure that trying again at once would not mend."""


class NotOnServerError(FetchError):
    """The server has no such file."""


class TransientError(FetchError):
    """A broken connection, a busy server or a damaged download. A server may name a wait."""

    def __init__(self, message: str, wait_seconds: float = 0) -> None:
        super().__init__(message)
        self.wait_seconds = wait_seconds


class BotCheckError(FetchError):
    """The server wants proof of a browser before it gives the file."""


class RateLimitError(Exception):
    """The server wants fewer requests. With no `wait_seconds`, it does not say for how long."""

    def __init__(self, message: str, wait_seconds: float) -> None:
        super().__init__(message)
        self.wait_seconds = wait_seconds
