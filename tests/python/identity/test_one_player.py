"""Who is one player, and who is not. Each kick's minute marks it, so that tests can find it."""

import duckdb
import pytest
from support.models import sheet_models
from support.sheet_files import write_files

NAMES = """
    minute,taker,outcome,team,season
    1,Søren Ødeby-Groß,goal,Ayr,2020
    2,SOREN ODEBY GROSS,goal,Ayr,2020
    3,"Ødeby-Groß, Søren",goal,Ayr,2020
    4,S%C3%B8ren Odeby Gross,goal,Ayr,2020
    5,Søren Ødeby-Groß,goal,Ayr,2020
    6,"Maler1, Gert",goal,Ayr,2020
    7,"Maler2, Gert",goal,Ayr,2020
    11,Zezinho,goal,Ayr,2020
    12,Zezinho,goal,Bude,2020
    13,Zezinho,goal,Cork,2020
    14,Zezinho,goal,Deal,2020
    15,Zezinho,goal,Ayr FC,2021
    21,Rolf Rover,goal,Ayr,2020
    22,Rolf Rover,goal,Bude,2020
    23,Rolf Rover,goal,Norway,2020
    24,Rolf Rover,goal,Cork,2021
    25,Rolf Rover,goal,Deal,2022
    31,Dani Fig,goal,Ayr,2020
    32,Daniel Fig,goal,Ayr,2020
    41,Tom Twin,goal,Bude,2020
    42,Nico,goal,Cork,2020
    43,H. Cane,goal,Deal Town,2020
    44,Una Only,goal,Ayr,2020
"""
IDS = """
    minute,taker,taker_id,outcome,team,season,population
    51,Tom Twin,1,goal,Ayr,2020,men
    52,Tom Twin,2,goal,Bude,2020,men
    53,Nico,3,goal,Elgin,2020,men
    54,Harry Cane,4,goal,Deal,2021,men
    55,Una Only,5,goal,Ayr,2020,women
"""


def models_of(folder, rules=None, **sheets):
    files = {f"{name}.csv": text for name, text in sheets.items()}
    links = {"player_links.csv": "player_a,player_b,same\n" + rules} if rules else {}
    return sheet_models(write_files(folder, files | links))


def takers(models):
    return dict(models.query("select minute, taker_id from kicks"))


def n_players(models, *minutes):
    return len({takers(models)[minute] for minute in minutes})


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    return models_of(tmp_path_factory.mktemp("data"), names=NAMES, ids=IDS)


def test_spellings_are_one_player_under_the_tidiest_name(models):
    assert n_players(models, 1, 2, 3, 4, 5) == 1
    names = dict(models.query("select player_id, player_name from players"))
    assert names[takers(models)[1]] == "Søren Ødeby-Groß"


def test_digits_tell_namesakes_apart(models):
    assert n_players(models, 6, 7) == 2


def test_four_teams_at_once_are_split_and_three_are_not(models):
    assert (n_players(models, 11, 12, 13, 14), n_players(models, 11, 15)) == (4, 1)
    assert n_players(models, 21, 22, 23, 24, 25) == 1
    assert (
        models.query("select player_name from players where identity_doubt") == [("Zezinho",)] * 4
    )


def test_a_team_decides_between_two_ids_which_stay_two(models):
    assert (n_players(models, 51, 52), n_players(models, 41, 52)) == (2, 1)


def test_an_initial_and_a_team_link_and_the_former_id_is_kept(models):
    aliases = dict(models.query("select alias_id, player_id from player_aliases"))
    assert aliases["name:men:hcane"] == takers(models)[43] == "sheets/ids.csv:men:4"


def test_thin_evidence_is_listed_and_not_acted_on(models):
    assert (n_players(models, 31, 32), n_players(models, 42, 53)) == (2, 2)
    assert models.query(
        "select name_a, name_b from player_link_doubts where doubt = 'not_linked' order by all"
    ) == [("Daniel Fig", "Dani Fig"), ("Nico", "Nico")]


def test_men_and_women_are_never_linked(models):
    assert n_players(models, 44, 55) == 2


def test_player_links_overrule_either_way(tmp_path):
    rules = (
        "Dani Fig,Daniel Fig,yes\n"
        "Zezinho@Ayr,name:men:zezinho@bude,yes\n"
        "sheets/ids.csv:men:1,sheets/ids.csv:men:2,yes\n"
        "H. Cane,Harry Cane,no\n"
        "Rolf Rover@Cork,Rolf Rover,no\n"
        "name:men:nico,sheets/ids.csv:men:3,no\n"
    )
    models = models_of(tmp_path, rules, names=NAMES, ids=IDS)
    pairs = [(31, 32), (11, 12), (51, 52), (11, 13), (43, 54), (21, 24), (21, 25)]
    assert [n_players(models, *pair) for pair in pairs] == [1, 1, 1, 2, 2, 2, 1]
    assert models.query("select doubt, player_a from player_link_doubts order by all") == [
        ("split_by_team", "name:men:zezinho@cork"),
        ("split_by_team", "name:men:zezinho@deal"),
    ]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("Dani Fig,Daniel Fig,maybe\n", "row 2: expected two players and yes or no"),
        ("Dani Fig,Nobody Here,yes\n", "row 2: no player is called or has the id 'Nobody Here'"),
        ("Dani Fig,dani fig,no\n", "row 2: .* write Name@Team"),
        ("Nico,Dani Fig,no\nNico,Dani Fig,yes\n", "row 3: other rows say"),
    ],
)
def test_a_bad_rule_names_its_row(tmp_path, rules, message):
    with pytest.raises(duckdb.Error, match=f"player_links.csv, {message}"):
        models_of(tmp_path, rules, names=NAMES).build("int_record_players")


def test_shared_kicks_link_a_nickname_but_not_a_team_mate_or_a_slip(tmp_path):
    headings = "date,minute,taker,keeper,team,opponent,outcome,kick_type\n"
    models = models_of(
        tmp_path,
        long=headings
        + "2020-01-01,10,Francisco Alarco,Kai Keep,Ayr,Bude,goal,\n"
        + "2020-02-01,20,Francisco Alarco,Lev Glove,Ayr,Cork,goal,\n"
        + "2020-03-01,,Harry Cane,Kai Keep,Deal,Bude,goal,shootout\n"
        + "2020-04-01,30,Leo Bail,Kai Keep,Elgin,Bude,goal,\n",
        short=headings
        + "2020-01-01,11,Pisco,Kai Keep,Ayr FC,Bude,goal,\n"
        + "2020-02-01,20,Pisco,Lev Glove,Ayr FC,Cork,goal,\n"
        + "2020-03-01,,Will Wall,Kai Keep,Deal,Bude,goal,shootout\n"
        + "2020-03-01,,Harry Mags,Kai Keep,Deal,Bude,goal,shootout\n"
        + "2020-04-01,30,Wendel,Kai Keep,Elgin,Bude,goal,\n",
    )
    assert models.query("select alias_id, player_id from player_aliases") == [
        ("name:men:pisco", "name:men:franciscoalarco")
    ]
    assert models.query("select count(*) from kicks where minute = 30") == [(1,)]


def test_a_sheet_that_gives_warehouse_ids_means_those_players_and_changes_no_id(models, tmp_path):
    before = takers(models)
    meant = {61: (51, "Tom Twin"), 62: (53, "Nico"), 63: (12, "Zezinho"), 64: (21, "Rolf Rover")}
    rows = [f"{m},{name},{before[old]},goal,Forres,2023" for m, (old, name) in meant.items()]
    rows += ["65,Nico,statsbomb:men:3,goal,Goole,2023"]
    night = "\n".join(["minute,taker,taker_id,outcome,team,season", *rows])
    after = takers(models_of(tmp_path, names=NAMES, ids=IDS, a_night=night))
    assert after.pop(65) not in before.values()
    assert after == before | {minute: before[old] for minute, (old, _) in meant.items()}


def test_sheets_that_share_ids_and_sheets_that_only_seem_to(tmp_path):
    headings = "minute,taker,taker_id,keeper,keeper_id,outcome\n"
    models = models_of(
        tmp_path,
        a=headings + "1,Al Same,1,Kai Keep,9,goal\n2,Al Same,2,Kai Keep,9,goal\n",
        b=headings + "3,Al Same,1,Kai Keep,9,saved\n4,Al Same,2,Kai Keep,9,saved\n",
        c=headings + "5,Bo Other,1,Lev Glove,1,goal\n",
    )
    assert [n_players(models, *pair) for pair in [(1, 3), (2, 4), (1, 2), (1, 5)]] == [1, 1, 2, 2]
    assert models.query("select * from kicks where taker_id = keeper_id") == []
