"""A seeded simulator of leagues whose players' true skills are known."""

from spotkick.simulate.league import League, simulate_league
from spotkick.simulate.settings import FULL_SIZE, PUBLISHED_SIZE, Size, Truth

__all__ = ["FULL_SIZE", "PUBLISHED_SIZE", "League", "Size", "Truth", "simulate_league"]
