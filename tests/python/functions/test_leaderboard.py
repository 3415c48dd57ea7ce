"""Who qualifies for `leaderboard`, and the ranks of whole careers."""

import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy.stats import rankdata
from support.leaderboards import TABLES, TEAMS, counted, database, kicks, leaderboard

__all__ = ["database", "kicks"]


def assert_ranked_as_in_numpy(database, found, model, role, population):
    draws = database.execute(
        "from posterior.effect_draws where (model, effect, population) = (?, ?, ?)",
        [model, role, population],
    ).df()
    draws = np.stack(draws.set_index("player_id").loc[found["player_id"], "draws"])
    places = rankdata(draws if role == "keeper" else -draws, "min", axis=0)
    lower, upper = np.quantile(places, [0.025, 0.975], axis=1).round(6)
    rank = np.arange(1, len(found) + 1)
    assert list(found["rank"]) == list(rank)
    assert list(found["rank_lower"]) == list(np.minimum(np.floor(lower), rank))
    assert list(found["rank_upper"]) == list(np.maximum(np.ceil(upper), rank))
    for shown in ("prob_median", "added_prob_median"):
        assert (found[shown] * (1 if role == "keeper" else -1)).is_monotonic_increasing


@pytest.mark.parametrize(
    ("model", "role", "filters", "condition"),
    [
        ("conversion", "taker", {}, "fold == 'all'"),
        ("conversion", "taker", {"min_kicks": 10}, "fold == 'all'"),
        ("wrong_way", "taker", {"min_kicks": 3, "since": 2020}, "season_year >= 2020"),
        ("wrong_way", "keeper", {"min_kicks": 4, "team": "man utd"}, "opponent.str.endswith('d')"),
        (
            "conversion",
            "keeper",
            {"min_kicks": 2, "since": 2019, "competition": "EPL", "team": "Arsenal"},
            "season_year >= 2019 and competition == 'Premier League' and opponent == 'Arsenal'",
        ),
        ("conversion", "taker", {"min_kicks": 3, "team": "Arsenal"}, "team == 'Arsenal'"),
        ("conversion", "taker", {"since": 2019, "until": 2020}, "season_year.isin([2019, 2020])"),
        ("conversion", "keeper", {"kick_type": "shootout"}, "kick_type == 'shootout'"),
        ("conversion", "taker", {"active": True}, "taker_id.str[-1] < '5'"),
    ],
)
def test_whole_careers_are_ranked_as_in_numpy(database, kicks, model, role, filters, condition):
    found = leaderboard(database, model=model, role=role, whole_career=True, **filters)
    own = counted(kicks, model, "men").query(condition, engine="python")
    records = own.groupby(f"{role}_id")["success"].agg(["count", "sum"])
    records = records[records["count"] >= filters.get("min_kicks", 1)]
    assert len(records) > 2
    qualifying = found.set_index("player_id").sort_index().filter(like="qualifying")
    assert list(qualifying.itertuples()) == list(records.itertuples())
    assert_ranked_as_in_numpy(database, found, model, role, "men")

    table = database.sql(f"from {TABLES[model, role]} order by rank").df()
    table = table[table["player_id"].isin(records.index)].reset_index(drop=True)
    kept = table.columns.drop(["rank", "rank_lower", "rank_upper"])
    pd.testing.assert_frame_equal(found[kept], table[kept])
    assert list(found.columns[: table.shape[1]]) == list(table.columns)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ({"competition": "the premier league"}, ("men", "Premier League", None)),
        (
            {"competition": "World Cup", "team": "cote divoire"},
            ("men", "FIFA World Cup", TEAMS["men"][3]),
        ),
        ({"competition": "scot prem"}, ("men", "Scottish Premier League", None)),
        (
            {"competition": "WSL", "team": "Arsenal"},
            ("women", "FA Women's Super League", "Arsenal WFC"),
        ),
        ({"competition": "world cup", "team": "Lewes"}, ("women", "Women's World Cup", "Lewes")),
        ({"team": "Arsenal Women"}, ("women", None, "Arsenal WFC")),
        ({"team": "Arsenal", "population": "women"}, ("women", None, "Arsenal WFC")),
    ],
)
def test_names_are_read_as_people_type_them(database, typed, meant):
    found = leaderboard(database, **typed)[["population", "competition", "team"]]
    assert set(found.replace({np.nan: None}).itertuples(index=False)) == {meant}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"role": "striker"}, "role must be one of taker, keeper"),
        ({"min_kicks": 2.5}, "min_kicks must be a whole number"),
        ({"since": "2020/21"}, "since must be a year, such as 2020; got 2020/21"),
        ({"since": 20}, "since must be a year"),
        ({"until": "last year"}, "until must be a year"),
        ({"since": 2021, "until": 2019}, "since must not be after until"),
        ({"kick_type": "penalty"}, "kick_type must be one of in_play, shootout, training"),
        ({"kick_type": "training"}, "No taker has 1 or more such kicks. The data's training"),
        ({"until": 1999, "active": True}, "No active taker has 1 or more such kicks until 1999"),
        ({"competition": "cup"}, "is ambiguous: .*Club World Cup"),
        ({"competition": "%", "min_kicks": 999}, 'Unknown competition "%"'),
        ({"team": "Manchester"}, "is ambiguous: .*Manchester City"),
        ({"team": "Atlantis", "since": 2090}, 'Unknown team "Atlantis"'),
        ({"team": "Lewes", "population": "men"}, 'Population "men" has no team "Lewes"'),
        ({"population": "boys"}, 'no kicks of population "boys"'),
    ],
)
def test_what_cannot_be_meant_is_refused(database, options, message):
    with pytest.raises(duckdb.Error, match=message):
        leaderboard(database, **options)


def test_an_empty_ranking_says_where_the_data_ends_if_a_filter_may_be_why(database):
    assert leaderboard(database, min_kicks=9_999).empty
    held = "for Lewes are of 2018/19 to 2021/22, the last on 2022-03-01"
    with pytest.raises(duckdb.Error, match=f"No taker has 1 or more .* since 2022.*{held}"):
        leaderboard(database, since=2022, team="Lewes")
    with pytest.raises(duckdb.Error, match="No taker has 999 or more"):
        database.execute("select count(*) from leaderboard(min_kicks := 999, since := 2018)")


def test_a_ranking_names_the_seasons_held_whatever_since_is(database):
    found = leaderboard(database, since=2020, team="Lewes")
    assert set(found["seasons_held"]) == {"2018/19 to 2021/22"}
    assert set(found["last_date_held"]) == {pd.Timestamp("2022-03-01")}


@pytest.mark.slow
@pytest.mark.parametrize("min_kicks", [1, 5])
@pytest.mark.parametrize(("model", "role"), TABLES)
def test_the_demos_leaderboards_follow_from_its_draws(demo_warehouse, model, role, min_kicks):
    with duckdb.connect(demo_warehouse, read_only=True) as demo:
        found = leaderboard(demo, model=model, role=role, min_kicks=min_kicks, population="women")
        table = demo.sql(f"from {TABLES[model, role]} where population = 'women'").df()
        assert len(found) == (table["n_kicks"] >= min_kicks).sum()
        assert_ranked_as_in_numpy(demo, found, model, role, "women")
