"""Dive calls and aiming advice."""

import numpy as np
import pytest
from scipy.special import expit

ZONES = ["left", "centre", "right"]
STOPS = ["stop_side_matched", "stop_side_unmatched", "stop_centre_stayed", "stop_centre_dived"]


def stop_chances(made):
    """P(no goal) by shot zone, dive zone and draw."""
    matched, unmatched, stayed, dived = (made.parameter("dive", name) for name in STOPS)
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
    assert list(found.rests_on.fillna("")) == ["", "", "foot", "foot"]


def test_a_call_says_what_it_rests_on_and_gives_each_foots_rule_where_his_is_unknown(call):
    found = call("dive_calls", ["away1", "away7", "away8"]).astype(object).fillna("")
    assert list(found.rests_on) == ["foot and record", "record", ""]
    assert list(found.call_if_right_footed) == ["", "left", "right"]
    assert list(found.call_if_left_footed) == ["", "left", "left"]


def test_a_call_has_his_height_or_else_anyones(call):
    found = call("dive_calls", ["away1", "new:Al"])
    assert found.loc[:, "prob_low":].to_numpy().tolist() == [[0.83, 0.75, 12], [0.6, 0.5, 0]]


def test_another_foot_turns_the_prior_round_and_not_his_shots(call):
    """He has put 40 in 40 to his left, with his right foot."""
    row = call("dive_calls", ["away1"], feet=["left"]).iloc[0]
    assert (row.call_keeper_view, row.shots_seen) == ("right", 40)
    expected = np.divide([11.5 + 40, 3.5, 15], 70)
    assert [row[f"prob_shot_{zone}"] for zone in ZONES] == pytest.approx(expected, abs=0.015)


@pytest.mark.parametrize("foot", [None, "right"])
def test_shots_with_no_foot_on_record_still_count(call, made, foot):
    """One of unknown foot is as likely left-footed, and the prior's weight is itself unsure."""
    rng = np.random.default_rng(0)
    prior = rng.dirichlet([15, 3.5, 11.5], 40_000)
    if foot is None:
        prior[::2] = prior[::2, ::-1]
    weight = rng.gamma(np.tile(made.parameter("placement", "phi"), 100))
    shots = prior.T * weight + rng.gamma([2, 1, 25], size=(40_000, 3)).T
    shots /= shots.sum(axis=0)
    stops = np.einsum("sd,svd->vd", shots, np.tile(stop_chances(made), 100))
    gain = stops[2] - stops[::2].mean(axis=0)

    row = call("dive_calls", ["away7"], feet=[foot], level=0.8).iloc[0]

    assert row.call_keeper_view == "left"
    assert [row[f"prob_shot_{zone}"] for zone in ZONES] == pytest.approx(
        shots.mean(axis=1), abs=0.015
    )
    # Three standard errors of a decile of 400 draws.
    within = 3 * 1.71 * gain.std() / 20
    assert [row.lower, row.upper] == pytest.approx(np.quantile(gain, [0.1, 0.9]), abs=within)


@pytest.mark.parametrize("kick_type", ["in_play", "shootout"])
@pytest.mark.parametrize(("foot", "habit_of"), [("right", "away_gk"), ("left", None)])
def test_an_aim_gains_what_it_does_against_all_and_what_his_habit_adds(
    call, made, foot, habit_of, kick_type
):
    his, anyones = (
        np.array([made.zones["dive", "men", keeper, foot, zone] for zone in ZONES])
        for keeper in (habit_of, None)
    )
    own = np.einsum("vd,svd->sd", anyones.mean(axis=1, keepdims=True) - his, stop_chances(made))
    level, shootout, weak_side, centre = (
        made.parameter("dive", f"aim_{name}")
        for name in ("intercept", "shootout", "non_dominant", f"centre_{kick_type}")
    )
    right = weak_side / 2 * (1 if foot == "right" else -1)
    shared = expit(level + shootout * (kick_type == "shootout") + [-right, centre, right])

    found = call("aim_advice", "away_gk", kick_type=kick_type)
    found = found[found.foot == foot]

    assert list(found.zone) == ZONES
    assert list(found.prob_dive) == pytest.approx(his.mean(axis=1), abs=1e-6)
    for column, scores in {"own_gain": own, "shared_gain": shared, "gain": own + shared}.items():
        expected = (scores - scores[::2].mean(axis=0)).mean(axis=1)
        assert list(found[column]) == pytest.approx(expected, abs=1e-6)
    assert list(found.dives_seen) == ([33, 0, 0] if habit_of else [0, 0, 0])


def test_only_a_habit_that_has_foretold_his_dives_is_advised_on(call):
    def advised(keeper, kick_type):
        found = call("aim_advice", keeper, kick_type=kick_type).query("is_advised")
        return list(zip(found.foot, found.zone, strict=True))

    assert advised("away_gk", "shootout") == [("right", "right")]
    assert advised("home_gk", "shootout") == []
    # The centre pays in play against every keeper here, which is no habit of his.
    assert call("aim_advice", "new:Al").query("zone == 'centre'").prob_best.min() > 0.7
    assert advised("new:Al", "in_play") == []
