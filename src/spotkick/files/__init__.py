"""Where files are, how they are written whole, and how a cache knows that one has changed."""
