"""Shootout odds, orders and swaps."""

import random
import shutil

import duckdb
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import expit
from support.made_up import AWAY, HOME, add_term_values
from support.shootouts import chances, first_pass, play_out, simulate, winner

OURS = [0.9, 0.6, 0.8, 0.85, 0.7, 0.95, 0.5, 0.9]
THEIRS = [0.7, 0.75, 0.9, 0.65, 0.8, 0.85, 0.9]
STATE = ("our_goals", "our_kicks", "their_goals", "their_kicks")
SIDES = (HOME, "home_gk", AWAY, "away_gk")

orders = st.lists(st.floats(0.05, 0.95), min_size=1, max_size=11)
quickly = settings(max_examples=15, derandomize=True, deadline=None, database=None)


def odds(call, ours, theirs, state=(0, 0, 0, 0)):
    at = dict(zip(STATE, state, strict=True))
    return call("shootout_odds_from_chances", ours, theirs, **at).win_probability[0]


def reachable_states(max_kicks):
    """Every score that kicks in either order can reach."""
    found, open_states = set(), [(0, 0, 0, 0)]
    while open_states:
        state = our_goals, our_kicks, their_goals, their_kicks = open_states.pop()
        if state in found or max(our_kicks, their_kicks) > max_kicks:
            continue
        found.add(state)
        for goal in (0, 1) if winner(*state) is None else ():
            if our_kicks <= their_kicks:
                open_states.append((our_goals + goal, our_kicks + 1, their_goals, their_kicks))
            if their_kicks <= our_kicks:
                open_states.append((our_goals, our_kicks, their_goals + goal, their_kicks + 1))
    return found


@pytest.mark.parametrize("state", [(0, 0, 0, 0), (1, 3, 2, 2), (4, 5, 4, 5), (6, 7, 7, 8)])
def test_odds_match_a_brute_force_simulation(call, state):
    n_shootouts = 100_000
    simulated = simulate(OURS, THEIRS, state, n_shootouts, random.Random(5))
    error = np.sqrt(simulated * (1 - simulated) / n_shootouts)
    assert odds(call, OURS, THEIRS, state) == pytest.approx(simulated, abs=3 * error)


def test_odds_match_the_game_tree_at_every_score(made_up_warehouse):
    states = sorted(reachable_states(max_kicks=16))
    with duckdb.connect(made_up_warehouse, read_only=True) as connection:
        found = connection.sql(f"""
            select win_probability
            from (values {", ".join(map(str, states))}) as s (a, b, c, d),
                shootout_odds_from_chances({OURS}, {THEIRS},
                    our_goals := a, our_kicks := b, their_goals := c, their_kicks := d)
            order by a, b, c, d
        """).fetchnumpy()["win_probability"]
    np.testing.assert_allclose(found, [play_out(OURS, THEIRS, s) for s in states], atol=1e-10)


@pytest.mark.parametrize("kicks", [(4, 4), (5, 4), (6, 7)])
def test_scores_that_no_shootout_reaches_are_refused(call, kicks):
    reachable = reachable_states(max_kicks=7)
    for their_goals in range(kicks[1] + 1):
        if (state := (4, kicks[0], their_goals, kicks[1])) in reachable:
            assert 0 <= odds(call, OURS, THEIRS, state) <= 1
        else:
            with pytest.raises(duckdb.InvalidInputException, match="would have ended earlier"):
                odds(call, OURS, THEIRS, state)


@quickly
@given(ours=orders, theirs=st.lists(st.floats(0.05, 0.95), min_size=1, max_size=2))
def test_a_list_written_out_again_is_the_same_side(call, ours, theirs):
    assert odds(call, ours, theirs) == pytest.approx(odds(call, ours, theirs * 5))


@quickly
@given(ours=orders, theirs=orders)
def test_one_side_or_the_other_wins_and_equal_sides_are_even(call, ours, theirs):
    assert odds(call, ours, theirs) + odds(call, theirs, ours) == pytest.approx(1)
    assert odds(call, ours, ours) == pytest.approx(0.5)


@quickly
@given(ours=orders, theirs=orders, place=st.integers(0, 10), boost=st.floats(0.01, 0.9))
def test_a_better_taker_never_lowers_the_odds(call, ours, theirs, place, boost):
    better = list(ours)
    better[place % len(ours)] += boost * (1 - better[place % len(ours)])
    assert odds(call, better, theirs) >= odds(call, ours, theirs) - 1e-12


def draws_of(made, ours, our_keeper, theirs=(*AWAY, "away_gk"), state=(0, 0, 0, 0)):
    return play_out(chances(made, ours, "away_gk"), chances(made, theirs, our_keeper), state)


@pytest.mark.parametrize(
    "state", [(0, 0, 0, 0), (9, 10, 9, 10), (10, 11, 10, 11), (11, 12, 11, 13)]
)
def test_named_sides_are_played_out_in_each_draw(call, made, state):
    expected = draws_of(made, [*HOME, "home_gk"], "home_gk", state=state)
    row = call("shootout_odds", *SIDES, **dict(zip(STATE, state, strict=True))).iloc[0]
    assert row.model == "conversion"
    assert [row.estimate, row.lower, row.upper] == pytest.approx(
        [expected.mean(), *np.quantile(expected, [0.025, 0.975])], abs=1e-6
    )


def test_the_larger_side_drops_outfield_players_and_keeps_its_keeper(call, made):
    expected = draws_of(made, [*HOME[:6], "home_gk"], "home_gk", ["away_gk", *AWAY[:6]])
    row = call("shootout_odds", HOME, "home_gk", ["away_gk", *AWAY[:6]], "away_gk").iloc[0]
    assert (row.n_kicking, row.estimate) == (7, pytest.approx(expected.mean(), abs=1e-6))


def test_a_side_is_even_with_itself(call):
    side = (["woman2", "woman3", "new:Jo"], "woman_gk")
    row = call("shootout_odds", *side, *side).iloc[0]
    assert [row.estimate, row.lower, row.upper] == pytest.approx([0.5] * 3)


def test_a_whole_squad_can_be_ranked(call):
    found = call("shootout_order", [*HOME, "dud", "star"], "home_gk", "away_gk")
    assert list(found.player_id) == ["star", *HOME, "dud", "home_gk"]


def test_the_order_is_by_merit_and_each_chance_is_for_its_round(call, made):
    side = [*HOME, "home_gk"]
    in_round = first_pass(made, side, "away_gk")
    in_second = np.array([chances(made, [taker], "away_gk")(1) for taker in side])
    in_top_five = (-in_second).argsort(axis=0).argsort(axis=0) < 5

    found = call("shootout_order", HOME[::-1], "home_gk", "away_gk")

    assert list(found.player_id) == side
    assert list(found.estimate) == pytest.approx(in_round.mean(axis=1), abs=1e-6)
    assert list(found.estimate_like_for_like) == pytest.approx(in_second.mean(axis=1), abs=1e-6)
    assert list(found.prob_top_five) == pytest.approx(in_top_five.mean(axis=1))
    assert found.prob_better_than_fifth[5] == pytest.approx((in_second[5] > in_second[4]).mean())


@pytest.mark.parametrize(
    ("stated", "gap"),
    [
        ({"their_standard": "lower"}, 1),
        ({"our_standard": "lower", "their_standard": "top_flight"}, -1),
        ({"our_standard": "lower", "their_standard": "lower"}, 0),
    ],
)
def test_the_higher_side_scores_more_and_concedes_less(call, made, stated, gap):
    ours, theirs = [*HOME, "home_gk"], [*AWAY, "away_gk"]
    scoring = first_pass(made, ours, "away_gk", gap)
    expected = play_out(
        chances(made, ours, "away_gk", gap), chances(made, theirs, "home_gk", -gap)
    ).mean()
    assert call("shootout_odds", *SIDES, **stated).estimate[0] == pytest.approx(expected, abs=1e-6)
    order = call("shootout_order", HOME, "home_gk", "away_gk", **stated)
    assert list(order.estimate) == pytest.approx(scoring.mean(axis=1), abs=1e-6)
    [swap] = call("shootout_swaps", *SIDES, bench=["star"], **stated).itertuples()
    assert swap.win_probability - swap.gain == pytest.approx(expected, abs=1e-6)
    draws = call("shootout_draws", ["home1"], ["away_gk"], standard_gap=gap)
    first = draws.query("player_id == 'home1' or from_round == 1").log_odds.sum()
    np.testing.assert_allclose(expit(first), scoring[0], atol=1e-6)


@pytest.mark.parametrize(
    ("takers", "keeper", "standard"),
    [
        (HOME, "new:Glove", "top_flight"),
        ([f"new:Al {n}" for n in range(10)], "new:Glove", "lower"),
        (["home1", *(f"new:Al {n}" for n in range(9))], "home_gk", "lower"),
        (["home1", *(f"new:Unnamed {n}" for n in range(9))], "home_gk", "top_flight"),
        ([f"new:Unnamed {n}" for n in range(10)], "new:Unnamed 11", "lower"),
    ],
)
def test_a_standard_that_is_not_stated_is_that_of_most_named_players(
    call, takers, keeper, standard
):
    row = call("shootout_odds", takers, keeper, AWAY, "away_gk").iloc[0]
    assert (row.our_standard, row.their_standard) == (standard, "top_flight")


def test_among_the_untried_a_forward_goes_first_and_the_keeper_last(call):
    found = call("shootout_order", ["dud", "new:Al", "unseen"], "new:Glove", "away_gk")
    assert list(found.player_id) == ["unseen", "new:Al", "dud", "new:Glove"]
    assert np.ptp(found.estimate_like_for_like[[0, 1, 3]]) < 0.002


def test_a_keeper_with_a_good_record_is_ranked_on_it(call):
    assert call("shootout_order", HOME[5:], "star", "away_gk").player_id[0] == "star"


def test_training_outranks_position_and_brings_no_keeper_forward(made_up_warehouse, tmp_path):
    with duckdb.connect(shutil.copy(made_up_warehouse, tmp_path)) as connection:

        def order():
            sql = "from shootout_order(['unseen', 'home10', 'new:Al'], 'star', 'away_gk')"
            return list(connection.sql(sql).df().player_id)

        # Two typical takers, of whom the defender has a little experience.
        connection.execute("""
            delete from posterior.effect_draws where player_id = 'home10';
            update players set position = 'defender' where player_id = 'home10';
            update player_counts set experience = 0.1 where player_id = 'home10'
        """)
        add_term_values(connection)
        assert order() == ["star", "unseen", "new:Al", "home10"]
        connection.execute("""
            update kicks set kick_type = 'training' where taker_id = 'star';
            insert into kicks (population, taker_id, kick_type)
            select 'men', unnest(['unseen', 'home10']), 'training'
        """)
        assert order()[::3] == ["home10", "star"]


def test_the_order_says_what_each_figure_rests_on(call):
    takers = [*HOME[:4], "new:Al", "new:Bo", "home10"]
    found = call("shootout_order", takers, "home_gk", "away_gk").set_index("player_id")
    assert list(found.basis[["home1", "home10", "new:Al"]]) == [
        "own kicks",
        "extrapolated",
        "no record",
    ]
    assert list(found["rank"][found.is_level_with_fifth]) == [6]


def test_the_order_counts_the_kicks_that_the_fit_saw(call):
    found = call("shootout_order", ["home1"], "home_gk", "away_gk", model="conversion")
    assert list(found.kicks_in_fit) == [4, 0]


def test_swaps_are_valued_on_paired_draws(call, made):
    kept = draws_of(made, [*HOME, "home_gk"], "home_gk")
    swapped = {
        "great_gk": draws_of(made, [*HOME, "great_gk"], "great_gk"),
        "star": draws_of(made, ["star", *HOME[:9], "home_gk"], "home_gk"),
        "dud": draws_of(made, [*HOME[:9], "dud", "home_gk"], "home_gk"),
    }

    found = call(
        "shootout_swaps", *SIDES, bench=["dud", "star"], bench_keepers=["poor_gk", "great_gk"]
    ).set_index("player_id")

    for player, draws in swapped.items():
        gain = draws - kept
        assert list(found.loc[player, ["gain", "lower", "prob_helps"]]) == pytest.approx(
            [gain.mean(), np.quantile(gain, 0.025), (gain > 0).mean()], abs=1e-6
        )
    assert found.verdict.to_dict() == {
        "great_gk": "helps",
        "star": "helps",
        "dud": "no measurable difference",
        "poor_gk": "hurts",
    }
    assert list(found.replaces_id) == ["home_gk", "home10", "home10", "home_gk"]
    assert call("shootout_swaps", *SIDES).empty


def test_a_verdict_never_outruns_its_interval(call):
    found = call("shootout_swaps", *SIDES, bench_keepers=["new:Young Glove", "poor_gk"])
    unsure = found[(found.lower < 0) & (found.upper > 0)]
    assert list(unsure.verdict) == ["no measurable difference"]
    sides = (HOME, "great_gk", AWAY, "away_gk")
    [row] = call("shootout_swaps", *sides, bench_keepers=["new:Young Glove"]).itertuples()
    assert row.gain < -0.03 < 0 < row.upper
    assert row.verdict == "no measurable difference"
