"""Made-up kicks and draws, which go through the real summaries to the ranking tables."""

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from spotkick.bayes.interface import Estimate
from spotkick.bayes.models.parts import crossed
from spotkick.bayes.posterior import kept_log_odds
from spotkick.bayes.summaries import summarise
from support.dbt import PROJECT
from support.made_up import SCHEMA, add_functions
from support.models import model_sql

# Their priors are so tight that no kicks move them.
SPREADS = {"taker": 0.386, "keeper": 0.245}
CARRY = 0.3
# Of a kick in play. That of a shootout is lower by SHOOTOUT.
LEVELS, SHOOTOUT = {2018: 1.0, 2019: 1.1, 2020: 1.3, 2021: 1.4, None: 1.4}, 0.4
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
            "kick_id": [f"{population} {x}" for x in range(n)],
            "kick_type": rng.choice(["in_play", "in_play", "shootout"], n),
            "log_odds": rng.normal(1.3, 0.3, n),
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
        insert into kicks by name select * exclude (log_odds) from kicks_frame;
        update kicks set season = season_year || '/' || (season_year - 1999),
            match_date = make_date(season_year + 1, 3, 1);
        insert into players (population, player_id)
        select distinct population, unnest([taker_id, keeper_id]) from kicks;
        update players set is_active = right(player_id, 1) < '5';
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
        for role, spread in SPREADS.items():
            database.execute(f"""
                insert into posterior.parameter_draws
                select distinct '{model}', population, '{role}_sd', [{spread}] from kicks;
                insert into model_parameters
                select distinct '{model}', population, '{role}_sd', false, {spread}, 0.001
                from kicks;
                insert into posterior.kick_expectations
                select '{model}', population, '{role}', kick_id, log_odds,
                    if(kick_type = 'shootout', {CARRY}, 1), 0
                from int_{model}_kicks
            """)
        database.executemany(
            "insert into posterior.season_levels values (?, ?, ?, ?, ?, 0.1)",
            [
                (model, population, kick_type, year, level - SHOOTOUT * (kick_type == "shootout"))
                for population in TEAMS
                for kick_type in ("in_play", "shootout")
                for year, level in LEVELS.items()
            ],
        )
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
