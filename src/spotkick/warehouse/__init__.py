"""The warehouse folder: the private build database and the published file beside it."""
