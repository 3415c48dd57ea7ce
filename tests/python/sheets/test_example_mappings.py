"""The example mapping files on the public sheets that they were written for."""

import csv

import pytest
from support.dbt import PROJECT
from support.models import sheet_models
from support.sheet_files import write_files

from spotkick.read.sheets.mapping import Mapping
from spotkick.read.sheets.text import word_key
from spotkick.read.yaml_file import load_yaml

EXAMPLES = PROJECT / "examples/mappings"


@pytest.fixture(scope="module")
def models(real_data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    (folder / "sheets").mkdir()
    for name in ("sofascore", "understat_shots"):
        (folder / f"sheets/{name}.csv").symlink_to(real_data / f"samples/sheets/{name}.csv")
        (folder / f"sheets/{name}.yml").symlink_to(EXAMPLES / f"{name}.yml")
    return sheet_models(folder)


def test_every_example_names_its_takers():
    kicks = (kick for file in EXAMPLES.iterdir() for kick in load_yaml(file, Mapping).each_kick())
    assert {"taker" in kick.headings() for kick in kicks} == {True}


def test_understat_gives_the_seasons_penalties(models):
    understat = "from stg_kicks where source like '%understat%'"
    assert models.query(f"select count(*), count_if(outcome = 'goal') {understat}") == [(125, 102)]
    # Liverpool 4-3 Leeds, on the season's first day.
    assert models.query(
        f"select team, opponent, minute, foot, season {understat} "
        "and match_date = '2020-09-12' order by minute"
    ) == [("Liverpool", "Leeds", minute, "left", "2020/21") for minute in (4, 88)]


def test_sofascore_has_its_goals_in_the_frame_and_its_sides_the_right_way(models):
    assert models.query(
        "select count(*), count_if(outcome = 'goal' and (abs(x_m) > 3.88 or z_m > 2.66)), "
        "count_if(shot_zone not in (foot, 'centre')) > count_if(shot_zone = foot) "
        "from stg_kicks where source like '%sofascore%'"
    ) == [(5930, 0, True)]


def test_sofascore_gives_position_and_nationality(models):
    assert models.query(
        "select distinct taker_position, taker_nationality from stg_kicks "
        "where source like '%sofascore%' and taker_name = 'Harry Kane'"
    ) == [("forward", "England")]


def test_transfermarkt_competitions_are_all_named_and_stay_apart(real_data, tmp_path):
    sheet = real_data / "sheets/sheets/transfermarkt.csv"
    with sheet.open(encoding="utf-8") as file:
        codes = {word_key(row["TournamentName"]) for row in csv.DictReader(file)}
    names = load_yaml(EXAMPLES / "transfermarkt.yml", Mapping).values["competition"]
    assert names.keys() == codes
    assert len({name.casefold() for name in names.values()}) == len(codes)

    rows = "".join(f"Al,goal,{name}\n" for name in names.values())
    models = sheet_models(write_files(tmp_path, {"a.csv": "taker,outcome,competition\n" + rows}))
    assert models.query("select distinct population, is_youth from stg_kicks") == [("men", False)]


def test_fbref_and_flattened_events_give_their_penalties_alone(tmp_path):
    penalty = "[{'type': {'displayName': 'Penalty', 'value': 9}}]"
    files = {
        "fbref_shots.csv": """
            ,,,,,SCA 1,SCA 1
            Minute,Player,Squad,Outcome,Body Part,Player,Event
            3,Bea,Away,Blocked,Head,Cy,Pass (Live)
            45+2,Ann (pen),Home,Woodwork,Left Foot,Di,Fouled
        """,
        "statsbomb_events.csv": """
            index,match_id,minute,period,player,player_id,shot_body_part,shot_outcome,shot_type,shot_end_location
            1,7,0,1,Bea,2.0,,,,
            2,7,9,1,Bea,2.0,Head,Goal,Open Play,"[120, 40, 1]"
            3,7,120,5,Cy,3.0,Right Foot,Saved,Penalty,"[119.5, 42.0, 0.2]"
        """,
        "whoscored_events.csv": f"""
            league,game_id,period,minute,type,player_id,player,goal_mouth_y,goal_mouth_z,qualifiers,is_shot
            Cup,8,FirstHalf,9,Foul,2.0,Bea,,,"{penalty}",
            Cup,8,FirstHalf,10,Goal,4.0,Di,54.8,19,"{penalty}",True
            Cup,8,FirstHalf,20,Goal,4.0,Di,50,0,[],True
        """,
    }
    mappings = [name.replace(".csv", ".yml") for name in files]
    files |= {name: (EXAMPLES / name).read_bytes() for name in mappings}
    assert sheet_models(write_files(tmp_path, files)).query(
        "select taker_name, outcome, kick_type, minute, foot, x_m from stg_kicks order by source"
    ) == [
        ("Ann", "post", "in_play", 45, "left", None),
        ("Cy", "saved", "shootout", None, "right", 1.83),
        ("Di", "goal", "in_play", 11, None, -3.66),
    ]
