"""`leaderboard` and the ranking tables, from made-up draws that go through the real summaries."""

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from scipy.stats import rankdata
from support.dbt import PROJECT
from support.made_up import SCHEMA, add_functions
from support.models import model_sql

from spotkick.bayes.interface import Estimate
from spotkick.bayes.models.parts import crossed
from spotkick.bayes.posterior import kept_log_odds
from spotkick.bayes.summaries import summarise

TABLES = {
    ("conversion", "taker"): "taker_rankings",
    ("conversion", "keeper"): "keeper_rankings",
    ("wrong_way", "taker"): "taker_deception_rankings",
    ("wrong_way", "keeper"): "keeper_reading_rankings",
}
TEAMS = {
    "men": ["Manchester United", "Manchester City", "Arsenal", "Côte d'Ivoire"],
    "women": ["Arsenal WFC", "Lewes"],
}
COMPETITIONS = {
    "men": ["Premier League", "Scottish Premier League", "FIFA World Cup", "Club World Cup", None],
    "women": ["FA Women's Super League", "Women's World Cup"],
}


def made_up_kicks(rng, population, n):
    sides = np.array([rng.permutation(TEAMS[population])[:2] for _ in range(n)])
    return pd.DataFrame(
        {
            "population": population,
            "taker_id": [f"{population} taker {x:02}" for x in rng.geometric(0.04, n) % 60],
            "keeper_id": [f"{population} keeper {x:02}" for x in rng.geometric(0.1, n) % 20],
            "team": sides[:, 0],
            "opponent": sides[:, 1],
            "competition": rng.choice(COMPETITIONS[population], n),
            "season_year": pd.array(rng.choice([2018, 2019, 2020, 2021, None], n), "Int64"),
            "is_goal": rng.random(n) < 0.8,
            "is_wrong_way": pd.array(rng.choice([True, False, None], n), "boolean"),
            "excluded_reason": rng.choice([None] * 9 + ["unrecorded_misses"], n),
        }
    )


def counted(kicks, model, population):
    success = kicks["is_goal" if model == "conversion" else "is_wrong_way"]
    kicks = kicks.assign(success=success, fold="all").dropna(subset="success")
    return kicks[kicks["excluded_reason"].isna() & (kicks["population"] == population)]


def made_up_fit(rng, kicks):
    """Players so alike that two medians taken apart would order them in two ways."""
    intercept = rng.normal(1.2, 0.3, 2000).astype(np.float32)
    yield summarise(Estimate("intercept", intercept, keep_draws=True), kind="parameter")
    for role in ("taker", "keeper"):
        players = np.unique(kicks[f"{role}_id"])
        means = rng.normal(0, 0.02, len(players)) + (np.arange(len(players)) % 7 == 0) * 0.4
        effect = rng.normal(means[:, None], 0.1, (len(players), 2000)).astype(np.float32)
        ranks = crossed.ranks(role, crossed.scores(role, kept_log_odds(effect)), players)
        for estimate in [*crossed.chances(role, intercept, effect, players), *ranks]:
            yield summarise(estimate, kind="estimate")


@pytest.fixture(scope="module")
def kicks():
    rng = np.random.default_rng(1)
    return pd.concat([made_up_kicks(rng, "men", 700), made_up_kicks(rng, "women", 60)])


@pytest.fixture(scope="module")
def database(kicks):
    rng, database = np.random.default_rng(2), duckdb.connect()
    database.execute(SCHEMA)
    add_functions(database)
    database.read_csv(PROJECT / "seeds/competition_names.csv").create("competition_names")
    database.register("kicks_frame", kicks)
    database.execute("""
        insert into kicks by name from kicks_frame;
        update kicks set season = season_year || '/' || (season_year - 1999),
            match_date = make_date(season_year + 1, 3, 1);
        insert into players (population, player_id)
        select distinct population, unnest([taker_id, keeper_id]) from kicks;
        insert into team_names select distinct population, team, team from kicks;
        insert into squads (population, team, player_id)
        select distinct population, team, taker_id from kicks;
        create table int_populations as
        select distinct population, false as is_from_training from kicks;
    """)
    for model in ("conversion", "wrong_way"):
        inputs = {population: counted(kicks, model, population) for population in TEAMS}
        fits = [
            rows.append_column("population", pa.repeat(population, len(rows)))
            for population in TEAMS
            for rows in made_up_fit(rng, inputs[population])
        ]
        database.register(f"int_{model}_kicks", pd.concat(inputs.values()))
        database.register(f"fit_{model}", pa.concat_tables(fits))
        database.execute(f"""
            insert into model_diagnostics
            select distinct '{model}', population, 'converged', null from kicks;
            insert into posterior.effect_draws
            select '{model}', population, replace(quantity, '_effect', ''), label, draws
            from fit_{model} where ends_with(quantity, '_effect')
        """)
    fits = (
        f"select *, '{model}' as model from fit_{model}" for model in ("conversion", "wrong_way")
    )
    database.execute(f"create table int_fit_results as {' union all '.join(fits)}")
    for table in [*TABLES.values(), "team_spellings", "competition_spellings"]:
        database.execute(f"create or replace table {table} as {model_sql(table)}")
    yield database
    database.close()


def leaderboard(database, **options):
    slots = ", ".join(f"{name} := ?" for name in options)
    return database.execute(f"from leaderboard({slots})", list(options.values())).df()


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
    ],
)
def test_it_ranks_those_who_qualify_as_numpy_does(database, kicks, model, role, filters, condition):
    found = leaderboard(database, model=model, role=role, **filters)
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
