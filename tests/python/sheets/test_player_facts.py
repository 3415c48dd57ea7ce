"""What sheets and players.csv say of players."""

from itertools import cycle

import duckdb
import pytest
from support.models import sheet_models
from support.sheet_files import write_files

from spotkick.read.sheets import read_player_facts, read_player_links

CLEAN = """
    player,name,foot,position,nationality,birth_year,team,shirt,population
    Ødegård@Bude FC,Ødegård,left,midfielder,Norway,1998,Bude,8,men
    whoscored:7,,both,,Turkey,1941,,,
"""
AS_SAVED = (
    "Our squad\r\n\r\n"
    "Player;Name;Preferred foot;Pos;Country;Date of birth;Club;Shirt No.;Gender;Height\r\n"
    " Ødegård@Bude FC ;Ødegård;L;Attacking Midfield;norwegian;12/17/1998;Bude;8,0;M;178\r\n"
    ";;;;;;;;;\r\n"
    "whoscored:7;;Two-footed;N/A;Türkiye;23.10.41;;-\r\n"
)


@pytest.mark.parametrize(
    "content", [CLEAN, AS_SAVED.encode("utf-8-sig"), AS_SAVED.encode("utf-16")], ids=range(3)
)
def test_players_csv_reads_the_same_however_it_is_saved(tmp_path, content):
    models = sheet_models(write_files(tmp_path, {"players.csv": content}))
    assert models.query(
        "select name, foot, position, nationality, birth_year, team, shirt, population "
        "from stg_sheets__players order by source_row"
    ) == [
        ("Ødegård", "left", "midfielder", "Norway", 1998, "Bude", 8, "men"),
        (None, "both", None, "Turkey", 1941, None, None, None),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,foot\nAnn,left\n", "row 1: the headings must include player."),
        ("player,postion\nAnn,GK\n", "row 1: is 'postion' meant for position?"),
        ("player,team,club\nAnn,A,B\n", "row 1: 'team' and 'club' both give team."),
        ("player,foot\nAnn,left\n,right\n", "row 3: the player is empty."),
        ("player,foot\nAnn,lfet\n", "row 2: the foot 'lfet' is not left, right or both."),
        ("player,position\nAnn,coach\n", "row 2: the position 'coach' is not goalkeeper,"),
        ("player,shirt\nAnn,99999999999\n", "row 2: the shirt '99999999999' is not"),
        ("player,birth_year\nAnn,27\n", "row 2: the birth_year '27' is not a year"),
        ("player,dob\nAnn,2098-01-01\n", "row 2: the birth_date '2098-01-01' is not"),
        ("player,birth_year,dob\nAnn,1990,1991-01-01\n", "row 2: the birth_year is 1990, but"),
        ("player,team\nLee, Ann,Bude\n", "row 2: 3 cells under 2 headings."),
    ],
)
def test_a_fault_in_players_csv_is_named_with_its_row(tmp_path, content, message):
    [row] = read_player_facts(write_files(tmp_path, {"players.csv": content})).to_pylist()
    assert row["error"].startswith(f"players.csv, {message}")


def test_a_total_under_the_players_is_no_player(tmp_path):
    content = "player,foot,shirt\nAnn,left,4\nSum,right,7\nTotal:,,2\n"
    facts = read_player_facts(write_files(tmp_path, {"players.csv": content}))
    assert facts["player"].to_pylist() == ["Ann", "Sum"]


def test_a_fault_in_players_csv_stops_the_build(tmp_path):
    models = sheet_models(write_files(tmp_path, {"players.csv": "player,foot\nAnn,3\n"}))
    with pytest.raises(duckdb.Error, match=r"players\.csv, row 2"):
        models.build("stg_sheets__players")


def test_a_rule_in_player_links_may_end_in_a_remark(tmp_path):
    write_files(tmp_path, {"player_links.csv": "player_a,player_b,same\nAl,Alf,yes,his nickname\n"})
    assert read_player_links(tmp_path)["is_same"].to_pylist() == [True]


def test_positions_are_read_in_the_usual_words_and_codes(read):
    expected = {
        "goalkeeper": ["GK", "G", "Goalkeeper"],
        "defender": ["D", "CB", "Left-Back", "Right Wing Back", "DF,MF"],
        "midfielder": ["M", "CDM", "Central Midfield", "Left Attacking Midfield"],
        "forward": ["F", "Centre-Forward", "Right Winger", "Second Striker", "ST/CAM"],
    }
    rows = "".join(f'Ann,goal,"{word}"\n' for words in expected.values() for word in words)
    assert read("taker,outcome,Position\n" + rows).column("position") == [
        position for position, words in expected.items() for _ in words
    ]


def test_a_position_in_the_goal_is_not_the_takers(read):
    reading = read("taker,outcome,Position\nAnn,goal,L\nBea,goal,M\nCat,goal,R\n")
    assert reading.column("position") == [None] * 3
    assert [issue for _, issue in reading.issues] == ["unread_column"]


def test_nationalities_take_one_name_and_youth_is_told_from_names(tmp_path):
    youth = ["Cup,England U21", "Cup,Spain U-19", "Cup,Chile Sub 20", "Cup,Bude Youth"]
    youth += ["UEFA Youth League,Ajax", "Under-17 World Cup,Mali", "EURO_U21,Italy"]
    senior = ["Cup,Young Boys", "Cup,Boca Juniors", "Cup,U Craiova 1948", "Peru 2019,Schalke 04"]
    senior += ["Cup,Qingdao Youth Island", "Cup,Iglau 21", ","]
    names = cycle(["USA", "U.S.A.", "us USA", "united states of america", "American"])
    rows = "".join(f"Ann,goal,{next(names)},{sides}\n" for sides in youth + senior)
    sheet = "taker,outcome,nationality,competition,team\n" + rows + "Bea,goal,Atlantis,,\n"
    models = sheet_models(write_files(tmp_path, {"pens.csv": sheet}))
    assert models.query(
        "select taker_nationality, is_youth from stg_kicks order by source_row"
    ) == [
        *[("United States", True)] * len(youth),
        *[("United States", False)] * len(senior),
        ("Atlantis", False),
    ]


def test_the_countries_hold_all_of_fifa_and_no_name_twice(tmp_path):
    models = sheet_models(tmp_path)
    members = "from country_codes where country in (select country from countries)"
    assert models.query(f"select count(distinct code), count(distinct country) {members}") == [
        (211, 211)
    ]
    letters = models.context["letters_of"]("name")
    assert not models.query(
        f"select list(name) from countries group by {letters} having count(*) > 1"
    )
