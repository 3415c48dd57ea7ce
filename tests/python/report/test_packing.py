import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from spotkick.pages.report.packing import densities, planes, thousandths
from spotkick.pages.report.payload import Room, share_room


def test_a_packed_density_has_the_shape_of_its_distribution():
    skewed = stats.gamma(8)
    lower, upper = skewed.interval(0.95)
    draws = skewed.rvs((1, 50_000), random_state=1)
    [packed] = densities(draws, np.array([lower]), np.array([upper]))

    margin = 0.4 * (upper - lower)
    edges = np.linspace(lower - margin, upper + margin, len(packed) + 1)
    expected = skewed.pdf((edges[1:] + edges[:-1]) / 2)
    heights = [int(digit, 36) / 35 for digit in packed]
    assert heights == pytest.approx(expected / expected.max(), abs=0.09)


def test_published_draws_come_back_exactly():
    published = np.random.default_rng(1).integers(-9_000, 9_000, 500)
    packed = planes(thousandths((published / 1000).astype(np.float32)))
    low, high = packed[:500], packed[500:]
    restored = [int.from_bytes(pair, "little", signed=True) for pair in zip(low, high, strict=True)]
    assert restored == published.tolist()


@settings(derandomize=True)
@given(st.integers(0, 100), st.lists(st.integers(0, 100), min_size=1, max_size=3))
def test_room_is_all_used_and_no_population_is_crowded_out(room, needs):
    shares = [each.kicks for each in share_room(Room(kicks=room), [Room(kicks=n) for n in needs])]
    assert sum(shares) == min(room, sum(needs))
    for share, need in zip(shares, needs, strict=True):
        assert min(need, room // len(needs)) <= share <= need
