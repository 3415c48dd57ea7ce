"""The made-up published file with squads and detailed kicks: what a plan is made from."""

import shutil
from datetime import date, timedelta
from functools import cache

import duckdb
import pytest

from support.made_up import AWAY, HOME, WOMEN
from support.models import model_sql

LATELY = date.today() - timedelta(days=90)
LONG_AGO = LATELY - timedelta(days=800)
NOTE = '=1+1 <img src=x onerror=alert(1)> "quoted", {{ 7 * 7 }}'

KICK_COLUMNS = (
    "match_date, season, season_year, kick_type, outcome, x_m, z_m, shot_zone, shot_height, "
    "dive_zone, excluded_reason"
)
# away9's, latest first. He is right-footed, and faces home_gk.
KICKS = [
    ("2025-05-01", "2024/25", 2024, "shootout", "saved", -3.0, 0.3, "left", "low", "left", None),
    (None, "2024/25", 2024, "in_play", "goal", None, None, "right", "high", None, None),
    ("2024-09-01", "2024/25", 2024, "in_play", "off_target", 6.0, 1.0, "right", None, None, None),
    ("2024-03-01", "2023/24", 2023, "in_play", "goal", None, None, "left", None, "right", None),
    ("2023-03-01", None, None, "in_play", "saved", *[None] * 5, "picked_for_saves"),
    ("2022-03-01", None, None, "shootout", "goal", 0.2, 2.0, "centre", "high", "left", None),
    ("2025-06-01", None, None, "in_play", "goal", 2, 1, "right", None, None, "possible_duplicate"),
    ("2025-07-01", None, None, "training", "goal", 2.5, 1.0, "right", None, None, None),
]  # fmt: skip
DETAILS = """
    update kicks set outcome = if(is_goal, 'goal', 'saved') where outcome is null;
    update kicks set is_goal = outcome = 'goal',
        keeper_name = 'Name ' || replace(keeper_id, '_', '');
    update kicks set video_url = 'https://example.org/a?b=1&c="2"', run_up = 'stutter',
        taker_waits = true where kick_id = 'seen0';
    update kicks set video_url = 'javascript:alert(1)//x.y' where kick_id = 'seen1';
    update kicks set video_url = 'clips/3.mp4', minute = 88, score_difference = -1
    where kick_id = 'seen2';
    insert into shootouts values ('seen0', 5, 'to_survive', true), ('seen5', 4, 'to_win', false);
    update skill_reach set kicks_to_outweigh_prior = 72;
    update players set last_year = null,
        last_seen = (select max(last_seen) from squads where player_id = players.player_id);
    update squads set player_name = p.player_name, position = p.position,
        last_year = year(squads.last_seen)
    from players as p where p.player_id = squads.player_id;
    delete from team_names;
    insert into team_names select distinct population, team, team from squads;
"""


def squads():
    """Population, team, player, shirt, when last seen and when he last started."""
    for team, players in [("Home FC", ["home_gk", *HOME]), ("Away FC", ["away_gk", *AWAY])]:
        for shirt, player in enumerate(players, start=1):
            yield "men", team, player, shirt, LATELY, LATELY
    for shirt, player in [(12, "star"), (13, "great_gk")]:
        yield "men", "Home FC", player, shirt, LATELY, None
    yield "men", "Away FC", "poor_gk", 13, LATELY, None
    yield "men", "Away FC", "dud", 9, LONG_AGO, LONG_AGO
    for shirt, player in enumerate(["woman_gk", *WOMEN[:6]], start=1):
        yield "women", "Home FC", player, shirt, LONG_AGO, LONG_AGO
    for shirt, player in enumerate(WOMEN[6:], start=1):
        yield "women", "Away FC", player, shirt, LONG_AGO, LONG_AGO


@cache
def _written_once(made_up, folder):
    folder.mkdir()
    with duckdb.connect(shutil.copy(made_up, folder)) as connection:
        connection.execute("delete from squads")
        connection.executemany(
            "insert into squads (population, team, player_id, shirt, last_seen, last_started, "
            "is_listed) values (?, ?, ?, ?, ?, ?, false)",
            list(squads()),
        )
        connection.executemany(
            f"insert into kicks (kick_id, population, taker_id, keeper_id, {KICK_COLUMNS}) "
            f"values (?, 'men', 'away9', 'home_gk'{', ?' * len(KICKS[0])})",
            [(f"seen{number}", *kick) for number, kick in enumerate(KICKS)],
        )
        connection.execute("update kicks set note = ? where kick_id = 'seen0'", [NOTE])
        connection.execute(DETAILS)
        connection.execute(
            f"create or replace table team_spellings as {model_sql('team_spellings')}"
        )
    return folder / made_up.name


@pytest.fixture(scope="session")
def scouted_warehouse(made_up_warehouse, tmp_path_factory):
    return _written_once(made_up_warehouse, tmp_path_factory.getbasetemp() / "scouted")
