"""The shootout plan. It only reads the published file, whose SQL functions do all the sums."""


class PlanError(ValueError):
    """A fault in the match file or the warehouse, worded for the user."""
