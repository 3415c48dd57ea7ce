import numpy as np
import pandas as pd
import pytest
from scipy.special import logit
from support.dbt import PROJECT

from spotkick.simulate import PUBLISHED_SIZE, Size, simulate_league
from spotkick.simulate.demo import write_seeds
from spotkick.simulate.names import player_names


@pytest.fixture(scope="module")
def league():
    return simulate_league(PUBLISHED_SIZE, seed=1)


@pytest.fixture(scope="module")
def kicks(league):
    x_m = league.kicks["x_m"]
    return league.kicks.assign(
        is_goal=league.kicks["outcome"] == "goal",
        shot_zone=np.select([x_m < -0.93, x_m > 0.93], ["left", "right"], "centre"),
    )


@pytest.fixture(scope="module")
def players(league):
    return league.players.set_index("player_id")


def test_the_committed_seeds_are_the_simulators_output(tmp_path):
    write_seeds(tmp_path)
    for name in ("demo_kicks.csv", "demo_players.csv"):
        assert (tmp_path / name).read_bytes() == (PROJECT / "seeds" / name).read_bytes()


def test_the_seed_decides_the_league():
    size = Size(kicks=200, divisions=1, seasons=2)
    first, again, other = (simulate_league(size, seed).kicks for seed in (1, 1, 2))
    assert first.equals(again)
    assert not first.equals(other)


@pytest.mark.parametrize("count", [1, 40, 500])
def test_the_number_of_kicks_is_exact(count):
    size = Size(kicks=count, divisions=1, seasons=1, clubs_per_division=4)
    assert len(simulate_league(size, seed=3).kicks) == count


def test_the_published_size_matches_the_published_data(kicks):
    assert len(kicks) == 28_000
    assert kicks["taker_id"].nunique() == pytest.approx(5_934, rel=0.05)
    assert kicks["keeper_id"].nunique() == pytest.approx(2_083, rel=0.05)
    assert kicks["is_goal"].mean() == pytest.approx(0.77, abs=0.02)
    assert (kicks["shot_zone"] != kicks["dive_zone"]).mean() == pytest.approx(0.56, abs=0.02)


def test_goals_follow_the_true_skills(league, kicks, players):
    log_odds = (
        league.truth.intercept
        + kicks["taker_id"].map(players["taker_effect"])
        + kicks["keeper_id"].map(players["keeper_effect"])
        + league.truth.shootout_term * (kicks["kick_type"] == "shootout")
    )
    np.testing.assert_allclose(logit(kicks["goal_probability"]), log_odds, atol=1e-9)
    fifths = kicks.groupby(pd.qcut(log_odds, 5))[["is_goal", "goal_probability"]].mean()
    np.testing.assert_allclose(fifths["is_goal"], fifths["goal_probability"], atol=0.02)


def test_outcomes_agree_with_placement_and_dive(kicks):
    inside = (kicks["x_m"].abs() < 3.66) & (kicks["z_m"] < 2.44)
    assert inside[kicks["outcome"].isin(["goal", "saved"])].all()
    assert not inside[kicks["outcome"] == "off_target"].any()

    saves = kicks[(kicks["outcome"] == "saved") & (kicks["shot_zone"] != "centre")]
    assert (saves["shot_zone"] == saves["dive_zone"]).all()

    on_target = kicks[kicks["outcome"].isin(["goal", "saved"])]
    scored = on_target.groupby(pd.cut(on_target["x_m"].abs(), [0.93, 2, 3, 3.66]))["is_goal"]
    assert scored.mean().is_monotonic_increasing


def test_each_foot_favours_its_dominant_side(kicks):
    shares = pd.crosstab(kicks["foot"], kicks["shot_zone"], normalize="index")
    assert shares.loc["right", "left"] == pytest.approx(0.5, abs=0.03)
    assert shares.loc["left", "right"] == pytest.approx(0.5, abs=0.03)


def test_the_taker_is_among_eleven_with_one_keeper(kicks, players):
    keepers = set(players.index[players["is_keeper"]])
    for kick in kicks.itertuples():
        eleven = set(kick.on_pitch.split("|"))
        assert len(eleven) == 11
        assert kick.taker_id in eleven
        assert eleven & keepers == {kick.own_keeper}
        assert kick.keeper_id in keepers - eleven


def test_takers_are_better_than_the_rest_and_rarely_keepers(kicks, players):
    takers = players.loc[kicks["taker_id"]]
    assert takers["taker_effect"].mean() > players["taker_effect"].mean() + 0.1
    assert 0 < takers["is_keeper"].mean() < 0.02


def test_shootouts_alternate_and_stop_as_soon_as_they_are_decided(kicks):
    shootouts = kicks[kicks["kick_type"] == "shootout"].groupby("match")
    assert shootouts.size().min() < 10 < shootouts.size().max()
    for _, shootout in shootouts:
        teams, goals = shootout["team"].tolist(), shootout["is_goal"].tolist()
        assert len(set(teams[::2])) == len(set(teams[1::2])) == 1
        assert teams[0] != teams[1]
        assert shootout["taker_id"].head(22).is_unique
        decided = [is_decided(goals[: taken + 1]) for taken in range(len(goals))]
        assert decided == [False] * (len(goals) - 1) + [True]


def is_decided(goals):
    first, second = goals[::2], goals[1::2]
    rounds = max(5, len(first))
    return rounds - first.count(False) < sum(second) or rounds - second.count(False) < sum(first)


def test_a_scored_penalty_shows_in_the_next_kicks_score(kicks):
    in_play = kicks[kicks["kick_type"] == "in_play"]
    total = in_play["goals_for"] + in_play["goals_against"]
    after_previous = (total + in_play["is_goal"]).groupby(in_play["match"]).shift().dropna()
    assert len(after_previous) > 1000
    assert (total[after_previous.index] >= after_previous).all()


def test_names_stay_distinct_after_the_plain_ones_run_out():
    assert len(set(player_names(130_000, "men", np.random.default_rng(0)))) == 130_000


def test_the_sheet_has_the_columns_asked_for(league, tmp_path):
    sheet = tmp_path / "sheets" / "simulated.csv"
    league.write_sheet(sheet, ["taker", "keeper", "outcome"])
    assert pd.read_csv(sheet).equals(league.kicks[["taker", "keeper", "outcome"]])
