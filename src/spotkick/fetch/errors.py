"""The ways a fetch can fail, each with a message for the user."""


class FetchError(Exception):
    """A failure that trying again at once would not mend."""


class NotOnServerError(FetchError):
    """The server has no such file."""


class TransientError(FetchError):
    """A broken connection, a busy server or a damaged download."""
