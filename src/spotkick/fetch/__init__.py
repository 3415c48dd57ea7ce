"""Downloads of the open data sets, laid out as the build reads them."""


class FetchError(Exception):
    """A failure that trying again at once would not mend, with a message for the user."""
