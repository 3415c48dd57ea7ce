"""Turns Opta's and Stats Perform's files into JSON of one shape. SQL gives the codes meaning."""

from spotkick.read.opta.functions import register_functions

__all__ = ["register_functions"]
