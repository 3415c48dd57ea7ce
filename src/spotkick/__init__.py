"""A warehouse of football penalty kicks."""
