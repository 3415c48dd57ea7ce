"""What is known of a player, from kicks, squads and players.csv."""

import duckdb
import pytest
from support.models import sheet_models
from support.sheet_files import write_files

KICKS = """
    taker,keeper,outcome,foot,team,opponent,date,kick_type
    Al Pens,Kai Keep,goal,left,Ayr,Bude,2021-03-01,in_play
    Ed Fixed,Kai Keep,goal,left,Ayr,Bude,2021-03-01,in_play
    Kai Keep,Al Pens,goal,,Bude,Ayr,2021-03-01,shootout
    Tom Twin,Kai Keep,goal,,Cork,Bude,2021-04-01,in_play
"""
# As a feed would stage them.
APPEARANCES = """
    insert into stg_appearances by name
    select
        'feed' as source, 'feed' as provider, 'men' as population, 2020 as season_year,
        date '2021-05-01' + match as match_date, minutes > 0 as is_starter, *  exclude (match)
    from (values
        (0, '1', 'Al Pens', 'Ayr', 'forward', 9, 90, 0, 5, 'right', null),
        (7, '1', 'Al Pens', 'Ayr', 'forward', 10, 60, 0, 5, 'right', null),
        (9, '1', 'Al Pens', 'Wales', 'midfielder', 7, 0, 0, 0, null, null),
        (0, '2', 'Bo Stated', 'Ayr', 'defender', 3, 90, 0, 5, 'left', 1990),
        (0, '3', 'Cy Seen', 'Ayr', 'defender', 4, 90, 4, 1, null, null),
        (0, '4', 'Di Even', 'Ayr', 'defender', 5, 90, 4, 3, 'both', null),
        (0, '5', 'Tom Twin', 'Cork', 'defender', 6, 90, 0, 0, null, null),
        (0, '6', 'Tom Twin', 'Deal', 'defender', 6, 90, 0, 0, null, null)
    ) as listed(
        match, source_player_id, player_name, team, position, shirt, minutes, n_left, n_right,
        stated_foot, birth_year
    )
"""


def models_of(folder, listed):
    write_files(folder, {"kicks.csv": KICKS})
    (folder / "players.csv").write_text("player,foot,team,shirt\n" + listed)
    models = sheet_models(folder)
    models.build("stg_appearances")
    models.connection.execute(APPEARANCES)
    return models


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    listed = "Ed Fixed,right,,\nFin Youth,left,Ayr,33\nTom Twin@Deal,left,,\n"
    return models_of(tmp_path_factory.mktemp("data"), listed)


def test_the_list_beats_penalties_which_beat_a_stated_foot_which_beats_touches(models):
    sql = (
        "select player_name, foot, foot_source from players where last_team != 'Bude' order by all"
    )
    assert models.query(sql) == [
        ("Al Pens", "left", "penalties"),
        ("Bo Stated", "left", "feed"),
        ("Cy Seen", "left", "inferred"),
        ("Di Even", None, None),
        ("Ed Fixed", "right", "players.csv"),
        ("Fin Youth", "left", "players.csv"),
        ("Tom Twin", "left", "players.csv"),
        ("Tom Twin", None, None),
    ]


def test_one_kick_faced_makes_no_keeper_of_a_forward_nor_one_taken_the_reverse(models):
    assert models.query("select player_name from players where is_keeper") == [("Kai Keep",)]


def test_a_player_has_a_club_and_a_country(models):
    assert models.query("""
        select team, is_national_team, shirt, n_appearances, minutes, last_seen::varchar
        from squads where player_name = 'Al Pens' order by team
    """) == [("Ayr", False, 10, 2, 150, "2021-05-08"), ("Wales", True, 7, 0, 0, "2021-05-10")]
    sql = "select position, nationality from players where player_name = 'Al Pens'"
    assert models.query(sql) == [("forward", "Wales")]


def test_the_list_adds_a_player_to_a_squad_and_says_so(models):
    sql = "select team, shirt from squads where player_name = 'Fin Youth'"
    assert models.query(sql) == [("Ayr", 33)]
    sql = "select source_row from int_merge_issues where issue = 'new_player'"
    assert models.query(sql) == [(3,)]


@pytest.mark.parametrize(
    ("listed", "message"),
    [
        ("Tom Twin,left,,\n", "'Tom Twin' may be any of"),
        ("No Body,left,,\n", "no player is called"),
    ],
)
def test_a_name_that_means_nobody_or_several_names_its_row(tmp_path, listed, message):
    with pytest.raises(duckdb.Error, match=f"players.csv, row 2: {message}"):
        models_of(tmp_path, listed).build("int_listed_players")
