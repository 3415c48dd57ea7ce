"""What a mapping file can say, and what happens when it is missing or mistyped."""

from datetime import date

import pytest
from support.models import sheet_models
from support.sheet_files import read_files, write_files

PLAIN = "taker,outcome\nAnn,goal\n"


def test_columns_values_and_constants(read):
    reading = read(
        """
        Wer,Torwart,Ergebnis,Liga,season
        Ann,dummy,TOR,L1,2012
        Bea,Cleo,wiederholt,,2012
        """,
        """
        columns: {taker: wer, keeper: Torwart, outcome: Ergebnis, competition: Liga}
        values:
          outcome: {Tor: goal, wiederholt: null}
          keeper: {dummy: null}
          competition: {L1: Bundesliga}
          season: {2012: 2012/13}
        constants: {competition: Pokal, population: women}
        """,
    )
    assert reading.column("outcome") == ["goal", None]
    assert reading.column("keeper") == [None, "Cleo"]
    assert reading.column("competition") == ["Bundesliga", "Pokal"]
    assert reading.column("season") == ["2012/13"] * 2
    assert reading.column("population") == ["women"] * 2


def test_words_that_yaml_would_take_for_booleans_and_numbers(read):
    reading = read(
        "taker,outcome\nA,Yes\nB,no\nC,1\nD,0.0\nE,off\nF,01\n",
        "values: {outcome: {yes: saved, no: goal, 1: post, 0: goal, off: saved, 01: missed}}",
    )
    assert reading.column("outcome") == ["saved", "goal", "post", "goal", "saved", "missed"]


def test_several_columns_read_as_one(read):
    reading = read(
        "taker,Goal,Save,D,M,Y\nAnn,0,1,4,Marzo,2023\n",
        "columns: {outcome: [Goal, Save], date: [D, M, Y]}\nvalues: {outcome: {0 1: saved}}",
    )
    assert (reading.column("outcome"), reading.column("date")) == (["saved"], [date(2023, 3, 4)])


def test_the_keepers_view_is_mirrored(read):
    reading = read(
        "taker,outcome,shot_zone,dive_zone,x_m\nAnn,goal,L,L,2\nAnn,goal,C,C,-1\n",
        "viewpoint: {dive_zone: keeper, x_m: keeper}",
    )
    assert reading.column("shot_zone") == ["left", "centre"]
    assert reading.column("dive_zone") == ["right", "centre"]
    assert reading.column("x_m") == [-2, 1]


def test_opta_units_put_the_posts_and_the_bar_in_place(read):
    content = "taker,outcome,x_m,z_m\nAnn,post,54.8,38\nAnn,post,45.2,0\n"
    assert "units: opta" in read(content).error
    reading = read(content, "units: opta")
    assert reading.column("x_m") == pytest.approx([-3.66, 3.66])
    assert reading.column("z_m") == pytest.approx([2.44, 0])


def test_the_printed_mapping_file_works_once_its_blanks_are_filled(read):
    content = "Our penalties\nPlayer,GK,Result,Notes: misc\nAnn,Cleo,Tor,x\nBea,Cleo,Miss,y\n"
    error = read(content).error
    assert error.startswith("sheets/pens.csv, row 2: no column for outcome")
    draft = error[error.index("columns:") :]
    assert "line 7: Tor: CHOOSE  # goal, saved" in read(content, draft).error
    reading = read(content, draft.replace("CHOOSE", "goal"))
    assert (reading.column("keeper"), reading.column("outcome")) == (
        ["Cleo"] * 2,
        ["goal", "missed"],
    )


def test_a_likely_column_that_is_not_read_is_listed(read):
    content = "taker,outcome,Dive\nAnn,goal,L\n"
    assert read(content).issues == [(1, "unread_column")]
    assert read(content, "columns: {dive_zone: null}").issues == []


@pytest.mark.parametrize(
    ("mapping", "message"),
    [
        ("colums: {taker: a}", "pens.yml: 'colums' is not a setting; did you mean 'columns'?"),
        ("columns: {keper: a}", "'keper' is not one of our columns; did you mean 'keeper'?"),
        ("columns: {keeper: GK}", "pens.yml names a column 'GK', but the headings are 'taker'"),
        ("columns: {taker: Who}", "no column for taker (pens.yml names 'Who')"),
        ("columns: {taker:Who}", "line 1: put a space after the colon"),
        ("columns: [taker]", "columns: expected `name: value` pairs"),
        ("columns: {taker: a\nvalues: {}", "line 2: this is not valid YAML"),
        ("values: {}\nvalues: {}", "line 2: 'values' is given twice"),
        ("values: {outcome: {Tor: gaol}}", "'gaol' is no outcome; choose from goal, saved"),
        ("constants: {population: kids}", "'kids' is no population"),
        ("viewpoint: {dive_zone: goalie}", "should be 'taker' or 'keeper', not 'goalie'"),
        ("viewpoint: {dive_zone: keeper}", "needs a dive_zone column"),
        ("encoding: klingon", "'klingon' is not an encoding"),
        ("frame: {bar: 38}", "give both ground and bar"),
        ("heading_row: top", "expected a row's number or `none`"),
        ("columns: {keeper: column Z}", "names a column 'column Z'"),
        ("overlaps: {statsbomb: maybe}", "should be 'same' or 'separate'"),
        ("just words", "expected settings"),
    ],
)
def test_a_mistyped_mapping_file(read, mapping, message):
    assert message in read(PLAIN, mapping).error


def test_a_misnamed_mapping_file_is_not_passed_over(tmp_path):
    reading = read_files(tmp_path, {"pens.csv": PLAIN, "pen.yml": "units: opta"})
    assert "pen.yml: no sheet has this name. Is it meant for pens.csv?" in reading.error


def test_matches_kick_order_and_lineups(tmp_path):
    files = {
        "a.csv": """
            taker,outcome,match,date,team,opponent,round,first,on_pitch,own_keeper
            A1,goal,Final,2020-05-01,A,B,1,0,A1 | A2,AK
            A2,goal,Final,2020-05-01,A,B,10,0,,
            B1,goal,Final,2020-05-01,B,A,1,1,,
            B2,goal,Final,2020-05-01,B,A,2,1,,
            A1,goal,Final,2021-05-01,A,B,1,1,,
            A1,goal,,2022-05-01,A,B,1,1,,
            B1,goal,,2022-05-01,B,A,1,0,,
            B1,goal,,,B,A,1,0,,
        """,
        "a.yml": "kick_order: {round: ascending, first: descending}",
    }
    models = sheet_models(write_files(tmp_path, files))
    assert models.query(
        "select source_match_id, kick_number from stg_sheets__kicks order by source_row"
    ) == [
        *(("Final 2020-05-01", number) for number in (2, 4, 1, 3)),
        ("Final 2021-05-01", 1),
        *(("2022-05-01 A v B", number) for number in (1, 2)),
        (None, 1),
    ]
    assert models.query(
        "select source_row, player_name, is_keeper from stg_sheets__on_pitch order by all"
    ) == [(2, "A1", False), (2, "A2", False), (2, "AK", True)]


def test_values_reach_the_parts_of_a_joined_name(read):
    reading = read(
        "given,family,outcome\nnot applicable,Zico,goal\nN/A,Pepe,goal\nAnn,Ash,goal\n",
        "columns: {taker: [given, family]}\nvalues: {taker: {not applicable: null}}",
    )
    assert (reading.column("taker"), reading.issues) == (["Zico", "Pepe", "Ann Ash"], [])


def test_a_constant_can_be_nobody(read):
    assert read("outcome,foot\ngoal,left\n", "constants: {taker: Unknown}").column("taker") == [
        None
    ]


def test_a_constant_stands_in_for_a_column_that_is_left_unread(read):
    mapping = "columns: {taker: null}\nconstants: {taker: Bea}"
    assert read(PLAIN, mapping).column("taker") == ["Bea"]


def test_ids_will_do_without_names(read):
    reading = read("taker_id,keeper_id,outcome\nq7,m2,goal\n")
    assert (reading.column("taker_id"), reading.column("keeper_id")) == (["q7"], ["m2"])
    assert reading.column("taker") == reading.column("keeper") == [None]


def test_guessing_right_is_not_diving_right(tmp_path):
    files = {"a.csv": "taker,outcome,GK way\nAnn,goal,wrong\nBea,saved,right\n"}
    mapping = "columns: {dive_zone: GK way}"
    reading = read_files(tmp_path / "own", files | {"a.yml": mapping})
    assert reading.column("dive_zone") == [None, None]
    assert reading.column("keeper_guessed_right") == [False, True]
    shared = read_files(tmp_path / "shared", files | {"_folder.yml": mapping})
    assert "{keeper_guessed_right: GK way, dive_zone: null}" in shared.error


def test_home_and_away_give_team_and_opponent(read):
    reading = read("taker,outcome,Home team,Away team,H/A\nAnn,1,York,Hull,h\nBea,1,York,Hull,A\n")
    assert reading.column("team") == ["York", "Hull"]
    assert reading.column("opponent") == ["Hull", "York"]


def test_any_units_once_the_frame_is_given(read):
    reading = read(
        "taker,outcome,x_m,z_m\nAnn,post,100,50\nAnn,goal,400,250\n",
        "frame: {left_post: 100, right_post: 500, ground: 250, bar: 50}",
    )
    assert reading.column("x_m") == pytest.approx([-3.66, 1.83])
    assert reading.column("z_m") == pytest.approx([2.44, 0])
