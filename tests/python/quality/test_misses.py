"""The mixture for unrecorded misses, against a sum over every way that it could have gone."""

from itertools import product

import numpy as np
import pytest
from scipy.special import comb, expit
from scipy.stats import betabinom

from spotkick.quality import misses
from spotkick.quality.misses import Season, chances_of_fault


def by_enumeration(seasons):
    series, n, k = (np.array(column) for column in list(zip(*seasons, strict=True))[:3])
    # The same goals in another order are another sequence, which betabinom would count in.
    orders = comb(n, k)
    faulty = betabinom.pmf(k, n, *misses.FAULTY) / orders
    listed = betabinom.pmf(k.sum(), n.sum(), *misses.FAULTY) / comb(n.sum(), k.sum())
    total, at_fault = 0, np.zeros(len(n))
    for z in misses.LEVELS[misses.LEVELS * misses.LEVEL_SD <= misses.MOST_ABOVE_USUAL + 1e-9]:
        rate = expit(-misses.USUAL_LEVEL - z * misses.LEVEL_SD)
        size = 1 / (rate * (1 - rate) * misses.SEASON_SD**2)
        whole = betabinom.pmf(k, n, rate * size, (1 - rate) * size) / orders
        ways = [(misses.LIST_OF_SCORERS * listed, np.ones(len(n)))]
        for (prior, *share_priors), picks, flags in product(
            misses.KINDS, product(range(5), repeat=2), product([0, 1], repeat=len(n))
        ):
            share = misses.SHARES[list(picks)][series]
            chance = np.where(flags, share * faulty, (1 - share) * whole).prod()
            ways.append((prior * share_priors[picks[0]] * share_priors[picks[1]] * chance, flags))
        for chance, flags in ways:
            total += np.exp(-(z**2) / 2) * chance
            at_fault += np.exp(-(z**2) / 2) * chance * np.array(flags)
    return at_fault / total


def test_it_equals_the_sum_over_every_way():
    seasons = [Season(0, 30, 0, 0), Season(0, 9, 0, 0), Season(1, 12, 2, 0)]
    expected = by_enumeration(seasons)
    assert 0.05 < expected.min() < expected.max() < 0.95
    assert chances_of_fault(seasons) == pytest.approx(expected)
