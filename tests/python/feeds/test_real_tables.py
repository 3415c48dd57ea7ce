"""The 2026 World Cup's tables, and real match files put into each layout."""

import json
import shutil

import pandas as pd
import pytest
from support.event_tables import (
    as_soccerdata,
    as_world_cup,
    f24_as_ma3,
    write_pannadata,
    write_table,
)
from support.models import feed_models
from support.real_sources import add_world_cup

pytestmark = pytest.mark.slow

KICKS = "select * exclude (source_file, source_row{}) from stg_kicks order by all"
ON_PITCH = """
    select source_match_id, kick_number, source_player_id, is_keeper
    from stg_on_pitch inner join stg_kicks on stg_on_pitch.source_file = stg_kicks.source_file
        and stg_on_pitch.source_row = stg_kicks.source_row
    order by all
"""
LINEUPS = """
    select source_match_id, team, source_player_id, shirt, is_starter, minutes, n_left, n_right,
        position = 'goalkeeper'
    from stg_appearances where minutes > 0 order by all
"""


def assert_same(files, tables, but=()):
    for sql in (KICKS.format("".join(f", {name}" for name in but)), ON_PITCH, LINEUPS):
        assert tables.query(sql) == files.query(sql) != []


@pytest.fixture(scope="module")
def world_cup(real_data, tmp_path_factory):
    return feed_models(add_world_cup(tmp_path_factory.mktemp("cup"), real_data))


def test_every_kick_of_the_world_cup_equals_the_reference(world_cup, reference):
    known = pd.read_csv(reference / "worldcup2026_kicks.csv", dtype=str)
    outcomes = {"Goal": "goal", "SavedShot": "saved", "ShotOnPost": "post"}
    is_in_play = known["period"] != "PenaltyShootout"
    expected = zip(
        *(known[name] for name in ("date", "match_id", "team", "taker_id", "taker", "foot")),
        *(known[name] for name in ("keeper_id", "keeper")),
        known["event"].map(outcomes).fillna("off_target"),
        (known["minute"].astype(int) + 1).where(is_in_play, 0),
        known["dive_keeper_view"].replace({"left": "right", "right": "left", "stayed": "centre"}),
        ((50 - known["goalMouthY"].astype(float)) * 7.32 / 9.6).round(2),
        (known["goalMouthZ"].astype(float) * 2.44 / 38).round(2),
        strict=True,
    )
    found = world_cup.query("""
        select match_date::varchar, source_match_id, team, source_taker_id, taker_name, foot,
            source_keeper_id, keeper_name, outcome, coalesce(minute, 0), dive_zone, x_m, z_m
        from stg_kicks order by all
    """)
    assert len(found) == 62
    for ours, theirs in zip(found, sorted(expected), strict=True):
        assert ours == pytest.approx(theirs, abs=0.011)


def test_its_four_shootouts_are_complete(world_cup):
    sql = "select count(distinct shootout_id), bool_and(is_complete) from shootouts"
    assert world_cup.query(sql) == [(4, True)]


def test_its_48_squads_have_their_names_and_a_replacement_keeps_his_own(world_cup):
    sql = "select count(distinct team), count(*), count(distinct player_id) from squads"
    assert world_cup.query(sql) == [(48, 1248, 1248)]
    assert world_cup.query("select count(*) from stg_appearances where player_name is null") == [
        (0,)
    ]
    # The list has Livramento, who withdrew, in England's 12.
    assert world_cup.query("""
        select distinct shirt, player_name, birth_year from stg_appearances
        where team = 'England' and shirt in (9, 12) order by shirt
    """) == [(9, "Harry Kane", 1993), (12, "Trevoh Chalobah", None)]


@pytest.fixture(scope="module")
def whoscored(real_data, tmp_path_factory):
    """Every tenth match of a season, as JSON."""
    data, season = tmp_path_factory.mktemp("json"), "whoscored/ENG-Premier League_2324"
    (data / season).mkdir(parents=True)
    files = sorted((real_data / "whoscored" / season).glob("*.json"))[::10]
    for file in files:
        shutil.copy(file, data / season)
    return feed_models(data), {file.stem: json.loads(file.read_bytes()) for file in files}


@pytest.mark.parametrize(
    ("layout", "name"),
    [
        (as_world_cup, "ENG-Premier League_2324/a.csv"),
        (as_soccerdata, "a.csv"),
        (as_soccerdata, "a.parquet"),
    ],
)
def test_whoscored_gives_the_same_as_json_and_as_a_table(whoscored, tmp_path, layout, name):
    files, matches = whoscored
    table = pd.concat(layout(match, match_id) for match_id, match in matches.items())
    write_table(tmp_path / "whoscored" / name, table)
    assert_same(files, feed_models(tmp_path), but=["taker_position"])


def test_a_saved_page_gives_the_same_as_its_match(real_data, tmp_path):
    [page] = (real_data / "samples/whoscored_page").iterdir()
    whole = json.loads(page.read_bytes())
    forms = [("page", "saved", whole), ("bare", page.stem, whole["matchCentreData"])]
    for kind, stem, content in forms:
        (folder := tmp_path / kind / "whoscored/ESP-La Liga_2526").mkdir(parents=True)
        (folder / f"{stem}.json").write_text(json.dumps(content))
    assert_same(feed_models(tmp_path / "bare"), feed_models(tmp_path / "page"))


@pytest.mark.parametrize("suffix", [".parquet", ".csv"])
def test_ma3_gives_the_same_in_pannadatas_layout(real_data, tmp_path, suffix):
    names = ["statsperform_event_ma3.json", "ma3_bl2020-21-0000000066.json"]
    (folder := tmp_path / "files/opta").mkdir(parents=True)
    for name in names:
        shutil.copy(real_data / "samples/opta" / name, folder)
    write_pannadata(tmp_path, [json.loads((folder / x).read_bytes()) for x in names], suffix)
    (tmp_path / "tables").mkdir()
    (tmp_path / "opta").rename(tmp_path / "tables/opta")
    unknown = ["competition", "season", "season_year", "is_population_assumed"]
    assert_same(feed_models(folder.parent), feed_models(tmp_path / "tables"), but=unknown)


def test_f24_gives_the_same_in_pannadatas_layout(real_data, tmp_path):
    (folder := tmp_path / "files/opta").mkdir(parents=True)
    files = sorted((real_data / "opta").rglob("f24*.xml"))[::3]
    for file in files:
        shutil.copy(file, folder)
    write_pannadata(tmp_path / "tables", [f24_as_ma3(file.read_bytes()) for file in files])
    assert_same(feed_models(folder.parent), feed_models(tmp_path / "tables"))
