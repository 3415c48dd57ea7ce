"""Dive calls and aiming advice."""

import shutil

import duckdb
import numpy as np
import pytest
from scipy.special import expit
from support.habits import true_chances
from support.made_up import ZONES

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


@pytest.fixture(scope="module")
def call_on(made_up_warehouse, tmp_path_factory):
    """The row of `dive_calls` for a taker with these shots to his left, centre and right."""
    copy = shutil.copy(made_up_warehouse, tmp_path_factory.mktemp("shots"))
    with duckdb.connect(copy) as connection:

        def call_on(shots, foot):
            connection.execute("delete from kicks where taker_id = 'away8'")
            connection.execute(
                "insert into kicks (population, taker_id, shot_zone) "
                "select 'men', 'away8', unnest(?::text[])",
                [np.repeat(ZONES, shots).tolist()],
            )
            found = connection.execute("from dive_calls(['away8'], feet := [?])", [foot])
            return found.df().iloc[0]

        yield call_on


@pytest.mark.parametrize(
    ("shots", "dive", "labels"),
    [
        ((0, 0, 1), "left", []),
        ((0, 0, 5), "left", []),
        ((30, 9, 36), "left", []),
        ((67, 4, 4), "left", []),
        ((4, 4, 67), "right", [("own_habit", 67, 75)]),
        ((18, 7, 50), "right", [("own_habit", 50, 75)]),
        ((0, 2, 0), "left", []),
        ((3, 5, 3), "left", [("uses_the_middle", 5, 11)]),
        ((15, 45, 15), "centre", [("uses_the_middle", 45, 75)]),
        ((2, 20, 53), "right", [("own_habit", 53, 75), ("uses_the_middle", 20, 75)]),
    ],
)
def test_a_call_follows_the_foot_unless_his_record_is_decisive(call_on, shots, dive, labels):
    right_footed, mirrored = call_on(shots, "right"), call_on(shots[::-1], "left")
    assert right_footed.best_dive_zone == dive
    assert mirrored.best_dive_zone == right_footed.call_keeper_view == ZONES[2 - ZONES.index(dive)]
    for row in (right_footed, mirrored):
        assert [tuple(held.values()) for held in row.labels] == labels


@pytest.mark.parametrize(
    ("shots", "side"),
    [((1, 0, 0), "either side"), ((3, 5, 3), "either side"), ((67, 4, 4), "right")],
)
def test_with_no_foot_only_a_decisive_record_gives_a_call(call_on, shots, side):
    row = call_on(shots, None)
    assert row.call_keeper_view == side
    assert ("uses_the_middle" in [held["label"] for held in row.labels]) == (shots[1] == 5)


def test_a_strong_habit_is_hardly_shrunk(call_on):
    """One concentration of 30 for everyone would give 75%."""
    assert call_on((4, 4, 67), "right").prob_shot_right > 0.85


def test_a_fitted_takers_chances_come_from_his_rescaled_counts(call):
    row = call("dive_calls", ["away6"]).iloc[0]
    assert row.prob_shot_centre == pytest.approx((30 * 0.112 + 0.5) / 35, abs=0.003)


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
    heights = found.loc[:, "prob_low":"heights_seen"].to_numpy().tolist()
    assert heights == [[0.83, 0.75, 12], [0.6, 0.5, 0]]
    his, anyones = map(list, found.labels)
    assert (his, anyones) == ([{"label": "keeps_it_low", "n_shown": 11, "n_kicks": 12}], [])


def test_another_foot_turns_the_prior_round_and_not_his_shots(call, made):
    """He has put 1 to his left and 4 to his right, with his right foot."""
    row = call("dive_calls", ["away6"], feet=["left"]).iloc[0]
    assert (row.call_keeper_view, row.shots_seen) == ("left", 5)
    expected = true_chances(made.draws("placement"), (4, 1, 0))[[1, 2, 0]].mean(axis=(1, 2))
    assert [row[f"prob_shot_{zone}"] for zone in ZONES] == pytest.approx(expected, abs=0.001)


@pytest.mark.parametrize("foot", [None, "right"])
@pytest.mark.parametrize("shots", [(2, 1, 25), (3, 1, 16)])
def test_what_a_call_gains_and_how_sure_that_is(call_on, made, foot, shots):
    """One of unknown foot is as likely left-footed."""
    left, centre, right = shots
    chances = true_chances(made.draws("placement"), (left, right, centre))[[0, 2, 1]]
    if foot is None:
        chances = np.hstack(
            [chances, true_chances(made.draws("placement"), (right, left, centre))[[1, 2, 0]]]
        )
    stops = np.einsum("srd,svd->vrd", chances, stop_chances(made)).reshape(3, -1)
    gain = stops[2] - stops[::2].mean(axis=0)

    row = call_on(shots, foot)

    assert row.call_keeper_view == "left"
    assert [row[f"prob_shot_{zone}"] for zone in ZONES] == pytest.approx(
        chances.mean(axis=(1, 2)), abs=0.001
    )
    # Three standard errors, on 400 draws.
    assert row.gain == pytest.approx(gain.mean(), abs=3 * gain.std() / 20)
    assert row.prob_best == pytest.approx(np.mean(stops.argmax(axis=0) == 2), abs=0.03)
    ends = np.quantile(gain, [0.025, 0.975])
    assert [row.lower, row.upper] == pytest.approx(ends, abs=3 * 2.67 * gain.std() / 20)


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
