"""A published file with made-up posteriors, whose draws the tests also hold as arrays.

Men have every model. Women have only `conversion` and `dive`, whose parameters are all assumed.
"""

from dataclasses import dataclass, field
from functools import cache

import duckdb
import numpy as np
import pyarrow as pa
import pytest

from spotkick.bayes.terms import term_values
from support.models import function_statements, model_sql

N_DRAWS = 400
HOME = [f"home{number}" for number in range(1, 11)]
AWAY = [f"away{number}" for number in range(1, 11)]
WOMEN = [f"woman{number}" for number in range(1, 13)]
NAMES = {
    "home1": "Kylian Mbappé",
    "home2": "Martin Ødegaard",
    "home3": "Müller4, Gerd",
    "home4": "N'Golo Kanté",
    "home5": "Łukasz Weiß",
    "away1": "Paulinho",
    "away2": "Paulinho",
    "away3": "Paulinho Junior",
    "away4": "Alex Morgan",
    "away5": "<b>[red]Bobby'); --",
    "woman1": "Alex Morgan",
    "woman2": "Sam Kerr",
}
KEEPERS = {"home_gk": 0.0, "away_gk": 0.1, "great_gk": -0.5, "poor_gk": 0.5, "woman_gk": 0.0}
TAKERS = {
    **dict(zip(HOME, np.linspace(0.6, -0.5, 10), strict=True)),
    **dict(zip(AWAY, np.linspace(0.4, -0.4, 10), strict=True)),
    **dict(zip(WOMEN, np.linspace(0.3, -0.3, 12), strict=True)),
    **{"star": 0.9, "dud": -0.9, "home_gk": -0.7, "away_gk": -0.3, "great_gk": -0.7},
}
ZONES = ["left", "centre", "right"]
# A foot, and shots to each of those zones, which are the taker's.
SHOTS = {
    "away1": ("right", (40, 0, 0)),
    "away2": ("right", (0, 0, 40)),
    "away3": ("left", (40, 0, 0)),
    "away4": ("left", (0, 0, 40)),
    "away5": ("right", (0, 60, 0)),
    "away6": ("right", (1, 0, 4)),
    "away7": (None, (2, 1, 25)),
    "away8": (None, (0, 0, 0)),
}
EXPERIENCE = {"home1": 1.2, "home2": 0.3, "away1": 2.2, "star": 0.5}
SHARED = {"intercept": (1.25, 0.05), "taker_sd": (0.3, 0.03), "keeper_sd": (0.25, 0.03)}
TERMS = {"shootout_term": (-0.4, 0.08)}
MERIT = {
    **{"forward": 0.5, "defender": -1.5, "central_attacker": 0.4, "holding": -0.6},
    **{"ever_took": 0.7, "kicks": 0.8, "team_kicks": 0.6},
    **{"took_latest": 1.1, "missed_latest": -0.9, "passed_over": -0.5},
}
PARAMETERS = {
    "conversion": SHARED
    | TERMS
    | {"first_round_term": (0.15, 0.03), "sudden_death_term": (-0.1, 0.03)}
    | {"shootout_carry": (0.7, 0.05), "experience_term": (0.1, 0.02)}
    | {"shootout_standard_term": (0.15, 0.03)},
    "wrong_way": SHARED | {"intercept": (0.2, 0.05)},
    "placement": {"phi": (30, 6), "non_dominant_logit": (-0.27, 0.15), "centre_logit": (-1.5, 0.2)}
    | {"habit_share": (0.04, 0.008), "habit_phi": (2, 0.3)},
    "choice": {
        **{f"{name}_term": (mean, 0.2) for name, mean in MERIT.items()},
        "shootout_kicks_term": (0.7, 0.2),
        "goalkeeper_term": (-3, 0.4),
        "shootout_scale": (0.6, 0.05),
        "same_slot_term": (2, 0.3),
        "career_kicks_term": (0.2, 0.1),
        "first_slot_term": (0.4, 0.1),
        "fifth_slot_term": (0.8, 0.1),
    },
    "dive": {
        "stop_side_matched": (0.4, 0.02),
        "stop_side_unmatched": (0.08, 0.01),
        "stop_centre_stayed": (0.74, 0.04),
        "stop_centre_dived": (0.17, 0.02),
        "aim_intercept": (1.3, 0.05),
        "aim_shootout": (-0.3, 0.1),
        "aim_non_dominant": (0.05, 0.05),
        "aim_centre_in_play": (0.4, 0.05),
        "aim_centre_shootout": (-0.3, 0.1),
    },
}
SCHEMA = """
    create schema posterior;
    create schema steps;
    create table players (
        population text, player_id text, player_name text, foot text, is_keeper boolean,
        last_team text, last_season text, identity_doubt boolean, position text,
        first_year integer, last_year integer, n_appearances integer, nationality text,
        position_detail text);
    create table risk_sets (kick_id text, player_id text, is_taker boolean, is_listed boolean);
    create table squads (
        population text, team text, player_id text, last_year integer, last_seen date,
        is_listed boolean);
    create table team_names (population text, name text, team text);
    create table team_standards (population text, team text, standard text);
    create table player_counts (player_id text, experience double);
    create table player_aliases (population text, alias_id text, player_id text, alias_name text);
    create table kicks (
        kick_id text, population text, taker_id text, keeper_id text, is_goal boolean, foot text,
        shot_zone text, dive_zone text, kick_type text default 'in_play', excluded_reason text);
    create table model_diagnostics (model text, population text, status text, reason text);
    create table model_parameters (
        model text, population text, parameter text, is_mostly_assumed boolean);
    create table skill_reach (population text, role text, prior_rate double, prior_kicks double);
    create table height_preferences (
        population text, player_id text, n_kicks integer, prob_low double, typical_prob_low double,
        prob_low_in_shootout double, typical_prob_low_in_shootout double, n_low integer);
    create table placement_preferences (
        player_id text, n_dominant integer, n_non_dominant integer, n_centre integer,
        rescaled_dominant double, rescaled_non_dominant double, rescaled_centre double);
    create table keeper_dive_habits (
        player_id text, foot text, dive_zone text, n_dives integer, habit_odds double);
    create table sources (source text, is_simulated boolean, credit text);
    create table posterior.parameter_draws (
        model text, population text, parameter text, draws float[]);
    create table posterior.effect_draws (
        model text, population text, effect text, player_id text, draws float[]);
    create table posterior.zone_draws (
        model text, population text, player_id text, foot text, zone text, draws float[]);

    insert into player_aliases values ('men', 'old:7', 'home1', 'Kylian Mbappe Lottin');
    insert into team_names values ('men', 'Away FC', 'Away FC');
    insert into squads
    select 'men', 'Away FC', unnest(['away_gk', 'away2', 'away4']), 2025, null, false;
    insert into skill_reach values ('men', 'taker', 0.78, 70), ('men', 'keeper', 0.77, 90);
    insert into height_preferences values ('men', 'away1', 12, 0.83, 0.6, 0.75, 0.5, 11);
    insert into placement_preferences values ('away6', 1, 4, 0, 0.9, 3.6, 0.5);
    insert into keeper_dive_habits values
        ('away_gk', 'right', 'left', 33, 900), ('away_gk', 'right', 'centre', 0, 900),
        ('away_gk', 'right', 'right', 0, 900), ('home_gk', 'right', 'right', 0, 1.4);
    insert into sources values ('demo', true, 'Made up for tests');
"""
RECORDS = """
    create temp view int_identified_mentions as
    select player_id, alias_name as printed, null::varchar as printed_in_full from player_aliases
"""
# Only one taker's kicks have a lineup, and no kick has a day or a team.
KICKS = """
    insert into risk_sets select kick_id, taker_id, true, false from kicks where taker_id = 'home2';
    alter table kicks add column team text;
    alter table kicks add column season text;
    alter table kicks add column season_year integer;
    alter table kicks add column match_date date;
"""


# What only the plan and its functions read. support/scouted.py fills these.
SCOUTING = {
    "kicks": """
        keeper_name text, taker_name text, outcome text, x_m double, z_m double,
        goal_line_x_m double, goal_line_z_m double, shot_height text, minute integer,
        score_difference integer, run_up text, taker_waits boolean, keeper_went_early boolean,
        note text, video_url text, source text, source_file text, source_row integer""",
    "players": "last_seen date",
    "squads": """
        player_name text, position text, is_national_team boolean default false, shirt integer,
        n_appearances integer, first_year integer, last_started date""",
    "skill_reach": "kicks_to_outweigh_prior double",
}
SCOUTING_TABLES = """
    create table shootouts (
        kick_id text, team_kick_number integer, pressure text, is_complete boolean);
    create table what_matters as
    select 'men' as population, 'kicking_first' as question, 0.012::double as estimate,
        'no measurable effect' as verdict;
    create table player_form (
        player_id text, role text, verdict text, change double, rests_on text);
    create table taker_tells (
        population text, player_id text, cue text, cue_value text, shot_zone text, n_kicks integer,
        is_clear boolean, tells_of text, n_shown integer, n_other_kicks integer,
        n_other_shown integer);
    create table build_info as select '{"centre_half_width_m": 0.93}' as settings;
"""
# What `leaderboard` reads. Its own tests fill these.
RANKINGS = """
    alter table kicks add column if not exists opponent text;
    alter table kicks add column if not exists competition text;
    alter table kicks add column is_wrong_way boolean;
    create table competition_spellings (
        population text, competition text, plain_name text, n_kicks integer);
    alter table players add column is_active boolean;
    alter table model_parameters add column prior_mean double;
    alter table model_parameters add column prior_sd double;
    create table posterior.kick_expectations (
        model text, population text, role text, kick_id text, log_odds double, carry double,
        unshared_sd double);
    create table posterior.season_levels (
        model text, population text, kick_type text, season_year integer, log_odds double,
        sd double);
    create table taker_rankings (
        population text, player_id text, rank integer, rank_lower integer, rank_upper integer,
        n_kicks integer, n_successes integer, observed_rate double, n_training_kicks integer,
        added_prob_median double, added_prob_lower double, added_prob_upper double,
        prob_median double, prob_lower double, prob_upper double, prob_better_than_average double,
        training_weight double);
    create table keeper_rankings as from taker_rankings;
    create table taker_deception_rankings as from taker_rankings;
    create table keeper_reading_rankings as from taker_rankings;
"""


@dataclass
class Posteriors:
    """Draws keyed as their tables are."""

    parameters: dict = field(default_factory=dict)
    effects: dict = field(default_factory=dict)
    zones: dict = field(default_factory=dict)

    def parameter(self, model, name):
        return self.parameters[model, "men", name]

    def draws(self, model):
        return {name: self.parameter(model, name) for name in PARAMETERS[model]}

    def effect(self, model, effect, player):
        return self.effects[model, "men", effect, player]


def population_of(player):
    return "women" if player.startswith("woman") else "men"


def make_posteriors():
    rng = np.random.default_rng(1)
    made = Posteriors()
    for model, parameters in PARAMETERS.items():
        for population in ["men", "women"] if model in ("conversion", "dive") else ["men"]:
            for name, (mean, sd) in parameters.items():
                made.parameters[model, population, name] = rng.normal(mean, sd, N_DRAWS)
    for model, effect, means in [
        *[(model, "taker", TAKERS) for model in ("conversion", "wrong_way")],
        *[(model, "keeper", KEEPERS) for model in ("conversion", "wrong_way")],
    ]:
        # An error that all share makes unpaired draws give another answer.
        shared = rng.normal(0, 0.15, N_DRAWS)
        for player, mean in means.items():
            if model == "conversion" or population_of(player) == "men":
                key = (model, population_of(player), effect, player)
                made.effects[key] = shared + rng.normal(mean, 0.15, N_DRAWS)

    def add_dives(player, foot, shapes, population="men"):
        for zone, draws in zip(ZONES, rng.dirichlet(shapes, N_DRAWS).T, strict=True):
            made.zones["dive", population, player, foot, zone] = draws

    for player, foot, shapes in [
        (None, "right", [11, 1, 8]),
        (None, "left", [8, 1, 11]),
        ("away_gk", "right", [45, 1, 9]),
        ("home_gk", "right", [45, 1, 9]),
    ]:
        add_dives(player, foot, shapes)
    for foot in ("left", "right"):
        add_dives(None, foot, [9, 2, 9], "women")
    return made


def make_kicks():
    """Three kicks for most takers, two that do not count for one, and those of SHOTS."""
    for player in [*HOME[:9], *WOMEN, "star", "dud"]:
        keeper = "woman_gk" if player in WOMEN else "away_gk"
        for scored in (True, True, False):
            yield player, keeper, scored, "right", None, "left", "in_play", None
    yield "home1", "away_gk", True, "right", "left", "left", "training", None
    yield "home1", "away_gk", True, "right", "left", "left", "in_play", "unrecorded_misses"
    for player, (foot, shots) in SHOTS.items():
        for zone in np.repeat(ZONES, shots):
            yield player, "home_gk", True, foot, str(zone), None, "in_play", None


def write_warehouse(path):
    """Writes the file as publishing does."""
    made = make_posteriors()
    players = [
        (
            population_of(player),
            player,
            NAMES.get(player, f"Name {player.replace('_', '')}"),
            SHOTS.get(player, ("right",))[0],
            player in KEEPERS,
            f"Team of {player}",
            "2024/25",
            player == "home2",
            "goalkeeper" if player in KEEPERS else "forward",
            2020,
            2025,
            0,
            "England",
            None,
        )
        for player in [*TAKERS | KEEPERS, "unseen"]
    ]
    kicks = [(f"kick{n}", population_of(kick[0]), *kick) for n, kick in enumerate(make_kicks())]
    diagnostics = [
        (model, population, "converged", None)
        if any(key[:2] == (model, population) for key in made.parameters)
        else (model, population, "skipped", "its inputs are absent")
        for model in PARAMETERS
        for population in ("men", "women")
    ]
    tables = {"players": players, "kicks": kicks, "model_diagnostics": diagnostics}
    tables["player_counts"] = [(player, EXPERIENCE.get(player, 0.0)) for _, player, *_ in players]
    tables["team_standards"] = [
        (population, team, "top_flight") for population, _, _, _, _, team, *_ in players
    ]
    tables["model_parameters"] = [(*key, key[1] == "women") for key in made.parameters]
    for table, draws in [
        ("parameter", made.parameters),
        ("effect", made.effects),
        ("zone", made.zones),
    ]:
        tables[f"posterior.{table}_draws"] = [(*key, values) for key, values in draws.items()]

    with duckdb.connect() as connection:
        connection.execute(
            f"attach '{path}' as made (storage_version 'v1.0.0', row_group_size 2048); use made"
        )
        connection.execute(SCHEMA)
        for table, rows in tables.items():
            columns = {f"c{n}": list(column) for n, column in enumerate(zip(*rows, strict=True))}
            connection.from_arrow(pa.table(columns)).insert_into(table)
        add_functions(connection)


def add_functions(connection):
    """The SQL functions, and the derived tables that they read."""
    connection.execute(KICKS)
    connection.execute(RECORDS)
    connection.execute(RANKINGS)
    connection.execute(SCOUTING_TABLES)
    for table, columns in SCOUTING.items():
        for column in columns.split(","):
            connection.execute(f"alter table {table} add column {column}")
    for model in ("player_name_words", "team_spellings"):
        connection.execute(f"create table {model} as {model_sql(model)}")
    add_term_values(connection)
    for statement in function_statements():
        connection.execute(statement)


def add_term_values(connection):
    connection.register("kick_term_values", term_values(connection.table("player_counts").df()))
    connection.execute(
        f"create or replace table posterior.term_values as {model_sql('term_values')}"
    )


@cache
def _written_once(folder):
    folder.mkdir()
    write_warehouse(folder / "spotkick.duckdb")
    return folder / "spotkick.duckdb"


@pytest.fixture(scope="session")
def made_up_warehouse(tmp_path_factory):
    return _written_once(tmp_path_factory.getbasetemp() / "made_up")


@pytest.fixture(scope="session")
def made():
    return make_posteriors()


@pytest.fixture(scope="session")
def call(made_up_warehouse):
    """Calls a SQL function over a read-only connection, and gives its rows as a frame."""
    with duckdb.connect(made_up_warehouse, read_only=True) as connection:

        def call(function, *arguments, **options):
            slots = ["?"] * len(arguments) + [f"{name} := ?" for name in options]
            sql = f"from {function}({', '.join(slots)})"
            return connection.execute(sql, [*arguments, *options.values()]).df()

        yield call
