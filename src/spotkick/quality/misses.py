"""Which seasons of a collection lack their misses: a mixture in three tiers, summed over a grid.

    a collection   has a kind, and a level: the rate of its whole seasons;
    a series       (a competition) has a share of faulty seasons, drawn as the kind says;
    a season       is whole, and scores near the level, or faulty, and scores about 96%.

So eight goals from eight are luck in a competition that records its misses, and a fault in one
that seldom does. A list of scorers is faulty as one whole, however many seasons it spans.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import betaln, expit, logsumexp

# In log-odds. The usual level is 78%.
USUAL_LEVEL, LEVEL_SD, SEASON_SD = 1.25, 0.2, 0.1
LEVELS = np.linspace(-4, 4, 33)  # in sds from the usual one
# Young sides score far less than usual, but no league far more: only its players, by up to
# three of their sds, can lift a level above 82.5%.
MOST_ABOVE_USUAL, MOST_PLAYER_SDS = 0.3, 3
FAULTY = 0.8, 18  # the Beta distribution of a faulty season's share of misses

SHARES = np.array([0, 0.15, 0.4, 0.75, 1])
# Each kind's prior chance, and then its chance of each share of faulty seasons in a series.
KINDS = np.array(
    [
        [0.990, 0.9985, 0.0005, 0.0003, 0.0002, 0.0005],  # careful
        [0.005, 0.92, 0.04, 0.02, 0.01, 0.01],  # with lapses
        [0.003, 0.3, 0.2, 0.2, 0.2, 0.1],  # patchy
    ]
)
LIST_OF_SCORERS = 0.002


class Season(NamedTuple):
    series: int
    n_kicks: int
    n_misses: int
    player_variance: float  # what its takers and keepers add to the variance of its log-odds


def chances_of_fault(seasons: list[Season], player_variance: float = 0) -> list[float]:
    """For each season of one collection, whose own players give it `player_variance`."""
    series, n_kicks, n_misses, variances = map(np.array, zip(*seasons, strict=True))
    _, series = np.unique(series, return_inverse=True)

    above = LEVELS * np.sqrt(LEVEL_SD**2 + player_variance)
    is_possible = above <= 1e-9 + np.hypot(MOST_ABOVE_USUAL, MOST_PLAYER_SDS * player_variance**0.5)
    miss_rate = expit(-USUAL_LEVEL - above[is_possible, None])
    level_prior = -(LEVELS[is_possible] ** 2) / 2

    # What the players add to the level is not added to each season again.
    spread = SEASON_SD**2 + np.maximum(variances - player_variance, 0)
    size = 1 / (miss_rate * (1 - miss_rate) * spread)
    whole = _log_chance(n_misses, n_kicks, miss_rate * size, (1 - miss_rate) * size)
    faulty = _log_chance(n_misses, n_kicks, *FAULTY)

    with np.errstate(divide="ignore"):
        as_faulty = np.log(SHARES)[:, None, None] + faulty
        either = np.logaddexp(as_faulty, np.log1p(-SHARES)[:, None, None] + whole)
    # The axes are kind, share, level and series.
    in_series = np.zeros((*either.shape[:2], series.max() + 1))
    np.add.at(in_series.T, series, either.T)
    by_share = np.log(KINDS[:, 1:, None, None]) + in_series
    by_kind = logsumexp(by_share, axis=1, keepdims=True)
    joint = np.log(KINDS[:, :1, None]) + level_prior + by_kind.sum(axis=3)
    listed = _log_chance(n_misses.sum(), n_kicks.sum(), *FAULTY)
    listed += np.log(LIST_OF_SCORERS) + logsumexp(level_prior)
    evidence = np.logaddexp(logsumexp(joint), listed)

    weights = np.exp(joint[..., None] - evidence + by_share - by_kind).sum(axis=0)
    chances = (weights[..., series] * np.exp(as_faulty - either)).sum(axis=(0, 1))
    return (chances + np.exp(listed - evidence)).tolist()


def _log_chance(
    n_misses: np.ndarray, n_kicks: np.ndarray, a: np.ndarray | float, b: np.ndarray | float
) -> np.ndarray:
    """Of that very sequence of misses, if their rate is Beta(a, b)."""
    return betaln(n_misses + a, n_kicks - n_misses + b) - betaln(a, b)
