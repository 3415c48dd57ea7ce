"""A warehouse of football penalty kicks."""

__version__ = "0.1.0"
