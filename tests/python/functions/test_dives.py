"""Dive calls and aiming advice."""

import numpy as np
import pytest
from support.made_up import PARAMETERS

ZONES = ["left", "centre", "right"]


def stop_chances(made):
    """P(no goal) by shot zone, dive zone and draw."""
    matched, unmatched, stayed, dived = (
        made.parameter("dive", name) for name in PARAMETERS["dive"]
    )
    return np.array(
        [[matched, unmatched, unmatched], [dived, stayed, dived], [unmatched, unmatched, matched]]
    )


def test_calls_are_in_the_keepers_own_sides(call):
    found = call("dive_calls", ["away1", "away2", "away3", "away4", "away5"])
    assert list(found.best_dive_zone) == ["left", "right", "left", "right", "centre"]
    assert list(found.call_keeper_view) == ["right", "left", "right", "left", "centre"]


def test_a_call_maximises_the_chance_of_no_goal_and_admits_doubt(call, made):
    sides = ["dominant", "centre", "non_dominant"]
    shots = np.array([made.zones["placement", "men", "away6", None, zone] for zone in sides])
    stops = np.einsum("sd,svd->vd", shots, stop_chances(made))
    best = stops.mean(axis=1).argmax()

    row = call("dive_calls", ["away6"]).iloc[0]

    assert row.best_dive_zone == ZONES[best]
    assert row.gain == pytest.approx((stops[best] - stops[::2].mean(axis=0)).mean(), abs=1e-6)
    assert row.prob_best == pytest.approx((stops.argmax(axis=0) == best).mean())
    assert row.prob_best < 0.7
    assert row.call_keeper_view == "either side"


def test_with_no_record_only_the_foot_can_give_a_call(call):
    takers = ["away8", "new:Al", "new:Bo", "new:Cy"]
    found = call("dive_calls", takers, feet=[None, None, "right", "left"])
    assert list(found.call_keeper_view) == ["either side", "either side", "right", "left"]
    assert list(found.best_dive_zone.isna()) == [True, True, False, False]


@pytest.mark.parametrize(
    ("foot", "prior"), [(None, [13.25, 3.5, 13.25]), ("right", [15, 3.5, 11.5])]
)
def test_shots_with_no_foot_on_record_still_count(call, made, foot, prior):
    shots = np.random.default_rng(0).dirichlet(np.add(prior, [2, 1, 25]), 400).T
    stops = np.einsum("sd,svd->vd", shots, stop_chances(made))
    gain = stops[2] - stops[::2].mean(axis=0)

    row = call("dive_calls", ["away7"], feet=[foot], level=0.8).iloc[0]

    assert row.call_keeper_view == "left"
    assert [row[f"prob_shot_{zone}"] for zone in ZONES] == pytest.approx(
        shots.mean(axis=1), abs=0.015
    )
    assert [row.lower, row.upper] == pytest.approx(np.quantile(gain, [0.1, 0.9]), abs=0.007)


@pytest.mark.parametrize(("foot", "habit_of"), [("right", "away_gk"), ("left", None)])
def test_aiming_uses_the_keepers_habit_where_he_has_one(call, made, foot, habit_of):
    dives = np.array([made.zones["dive", "men", habit_of, foot, zone] for zone in ZONES])
    scores = 1 - np.einsum("vd,svd->sd", dives, stop_chances(made))

    found = call("aim_advice", "away_gk")
    found = found[found.foot == foot]

    assert list(found.zone) == ZONES
    assert list(found.prob_dive) == pytest.approx(dives.mean(axis=1), abs=1e-6)
    assert list(found.gain) == pytest.approx(
        (scores - scores[::2].mean(axis=0)).mean(axis=1), abs=1e-6
    )
    assert list(found.zone[found.is_advised]) == (["right"] if habit_of else [])
