"""Names that several players have, or that one player has in several scripts and sources."""

import pytest
from support.models import sheet_models
from support.sheet_files import write_files


def spell(name, team, years, role="taker", competition="League"):
    pair = f"{name},Rival {team}" if role == "taker" else f"Rival {team},{name}"
    teams = f"{team},Elsewhere" if role == "taker" else f"Elsewhere,{team}"
    return "".join(f"{pair},{teams},{year},{competition},goal\n" for year in years)


CAREERS = "taker,keeper,team,opponent,season,competition,outcome\n" + "".join(
    [
        spell("Sam Both", "Ayr", [2018, 2019]),
        spell("Sam Both", "Bude", [2020, 2021]),
        spell("Sam Both", "Cork", [2014], "keeper", "Cup"),
        spell("Sam Both", "Deal", [2016], "keeper", "Cup"),
        spell("Zezito", "Elgin", [2015, 2016, 2017]),
        spell("Zezito", "Frome", [2016], competition="Other"),
        spell("Lou Loan", "Goole", [2015, 2017]),
        spell("Lou Loan", "Hove", [2016]),
        spell("Lou Loan", "Norway", [2016], competition="Friendlies").replace("Elsewhere", "Chad"),
        spell("Cal Crossed", "Kelso", [2015, 2016, 2017]),
        spell("Cal Crossed", "Leek", [2016]),
        spell("Jo Gloves", "Mold", [2015, 2016]),
        spell("Jo Gloves", "Mold", [2015, 2016, 2017], "keeper"),
        spell("Jo Gloves", "Neath", [2018]),
        spell("Abe Back", "Oban", [2015, 2016, 2019]),
        spell("Abe Back", "Pau", [2016], competition="Other"),
        spell("Old Young", "Ilkley", [1990]),
        spell("Old Young", "Jarrow", [2012]),
    ]
)
SCRIPTS = ["रमेश", "रोमेश", "มานี", "มานู", "カイ", "ガイ"]
SHEETS = {
    "careers.csv": CAREERS,
    "scripts.csv": "taker,outcome\n" + "".join(f"{name},goal\n" for name in SCRIPTS),
    "print.csv": 'taker,outcome\n"Maler4, Gert",goal\nIon %C8%98tefu,goal\n'
    + "Raul Pena,goal\nRaul Pena,goal\nRaúl Peña,saved\n",
    "old.csv": "taker,taker_id,outcome,date,team\nBebeto,501,goal,2010-07-28,Kelso\n",
    "new.csv": "taker,taker_id,outcome\nBebeto,5,goal\n",
    "reused.csv": "taker,taker_id,outcome\nQuin Rasp,8,goal\nSid Tovey,8,saved\nUma Ost,9,goal\n",
    "lab/a.csv": "taker_id,keeper_id,outcome\n1,1,goal\n2,1,saved\n",
    "lab/b.csv": "taker_id,keeper_id,outcome\n1,1,saved\n",
}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    return sheet_models(write_files(tmp_path_factory.mktemp("data"), SHEETS))


def careers(models, name):
    """Each player of that name, as his teams and whether he is a keeper."""
    return models.query(f"""
        select string_agg(team, ' ' order by team), position is not distinct from 'goalkeeper'
        from squads where player_name = '{name}' group by player_id, position order by all
    """)


def test_a_keeper_and_a_striker_of_one_name_are_each_whole(models):
    assert careers(models, "Sam Both") == [("Ayr Bude", False), ("Cork Deal", True)]


def test_a_second_club_in_the_middle_of_a_spell_is_a_namesakes(models):
    assert careers(models, "Zezito") == [("Elgin", False), ("Frome", False)]


def test_a_loan_and_a_country_are_one_career(models):
    assert careers(models, "Lou Loan") == [("Goole Hove Norway", False)]
    assert models.query("select team from squads where is_national_team") == [
        ("Chad",),
        ("Norway",),
    ]


@pytest.mark.parametrize("name", ["Cal Crossed", "Jo Gloves", "Abe Back"])
def test_crossed_teams_a_keeper_who_takes_them_and_a_return_split_nobody(models, name):
    assert len(careers(models, name)) == 1


def test_a_generation_apart_are_two(models):
    assert len(careers(models, "Old Young")) == 2


def test_whoever_rests_on_a_doubt_is_flagged(models):
    flagged = models.query("select distinct player_name from players where identity_doubt")
    assert {name for (name,) in flagged} - {"Quin Rasp", "Sid Tovey"} == {
        "Sam Both",
        "Zezito",
        "Old Young",
    }


def test_the_id_of_a_name_that_was_split_goes_to_its_main_player(models):
    aliases = dict(models.query("select alias_id, player_id from player_aliases"))
    assert aliases["name:men:zezito"] == "name:men:zezito@elgin"
    assert aliases["name:men:samboth"] == aliases["name:men:samboth@bude"]


def test_marks_tell_names_apart_and_ids_without_them_resolve(models):
    sql = "select count(distinct taker_id) from kicks where source = 'sheets/scripts.csv'"
    assert models.query(sql) == [(len(SCRIPTS),)]
    sql = "select player_id from player_aliases where alias_id = 'name:men:มาน'"
    assert models.query(sql)[0][0] in ("name:men:มานี", "name:men:มานู")


def test_names_are_fit_to_print(models):
    sql = "select distinct taker_name from kicks where source = 'sheets/print.csv' order by 1"
    assert models.query(sql) == [("Gert Maler",), ("Ion Ștefu",), ("Raúl Peña",)]


def test_one_word_alone_links_nobody(models):
    assert models.query("select count(*) from players where player_name = 'Bebeto'") == [(2,)]


def test_one_id_for_two_names_is_an_issue_and_a_doubt(models):
    assert models.query("select issue, source from int_doubtful_records") == [
        ("one_id_two_names", "sheets/reused.csv")
    ]
    sql = "select player_id, identity_doubt from players where player_id like '%reused%' order by 1"
    assert [doubt for _, doubt in models.query(sql)] == [True, False]


def test_a_folder_shares_its_ids_and_numbers_keepers_apart(models):
    assert models.query("""
        select count(distinct taker_id), count(distinct keeper_id), bool_or(taker_id = keeper_id)
        from kicks where source like 'sheets/lab/%'
    """) == [(2, 1, False)]
