"""What every page is made with: the published file, templates, formats, styles and libraries."""


class PageError(ValueError):
    """A fault in the user's files or the warehouse, worded for the user."""
