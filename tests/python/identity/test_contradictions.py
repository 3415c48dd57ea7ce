"""Likeness is not evidence, and a contradiction outranks it."""

import pytest
from support.models import sheet_models
from support.sheet_files import write_files

DATED = "date,team,opponent,taker,keeper,outcome,minute\n"
SQUAD = [f"{first} {last}" for first in ("Al", "Bo", "Cy") for last in ("Ash", "Elm", "Fir", "Yew")]


@pytest.fixture
def built(tmp_path):
    return lambda files: sheet_models(write_files(tmp_path, files))


def session(saved, start=""):
    rows = (f"{start}{name},{'saved' if n in saved else 'goal'}\n" for n, name in enumerate(SQUAD))
    return "date,team,keeper," * bool(start) + "taker,outcome\n" + "".join(rows)


def takers(models):
    """Each taker's minutes."""
    sql = "select string_agg(minute, ' ' order by minute) from kicks group by taker_id order by 1"
    return [minutes for (minutes,) in models.query(sql)]


@pytest.mark.parametrize(
    ("files", "n_kicks"),
    [
        pytest.param(
            {
                "semi.csv": DATED + "2024-06-15,Ayr U12,Bude U12,Al Ash,,goal,12\n",
                "final.csv": DATED + "2024-06-15,Ayr U12,Cork U12,Al Ash,,goal,13\n",
            },
            2,
            id="two opponents on one day",
        ),
        pytest.param(
            {
                f"{match}.csv": "match,kick_type,taker,outcome\n"
                + "".join(f"{match},shootout,{name},goal\n" for name in ["Zed Both", *names])
                for match, names in ((1, SQUAD[:6]), (2, SQUAD[6:]))
            },
            14,
            id="two shootouts as long, with one taker in common",
        ),
        pytest.param({"S (1).csv": session({1}), "S (2).csv": session({7})}, 24, id="numbered"),
        pytest.param(
            {
                "am.csv": session({1}, "2024-03-05,Ayr,Kai,"),
                "pm.csv": session({7}, "2024-03-05,Ayr,Kai,"),
            },
            24,
            id="two sessions on one day",
        ),
        pytest.param(
            dict.fromkeys(["am.csv", "again.csv"], session({1, 4}, "2024-03-05,Ayr,Kai,")),
            12,
            id="one session saved twice",
        ),
    ],
)
def test_kicks_that_count(built, files, n_kicks):
    assert built(files).query("select count(*) - count(duplicate_of) from kicks") == [(n_kicks,)]


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        (["2021-02-06,Ayr,Bude", "2021-02-06,Cork,Deal"], "two teams on one day"),
        (["2021-02-06,Ayr,Bude", "2021-02-06,Bude,Ayr"], "two teams on one day"),
        (["2021-06-06,Spain,Wales", "2022-02-06,Mali,Ghana"], "two national teams"),
    ],
)
def test_one_name_is_two_players_and_the_doubt_says_why(built, rows, why):
    sheet = DATED + "".join(f"{row},Al Ash,,goal,{n + 1}\n" for n, row in enumerate(rows))
    models = built({"a.csv": sheet})
    assert takers(models) == ["1", "2"]
    assert all(why in evidence for evidence in models.frame("player_link_doubts")["evidence"])
    assert models.query("select bool_and(identity_doubt) from players") == [(True,)]


def test_an_initial_that_fits_two_brothers_goes_to_neither(built):
    row = "2019-09-0{0},Ayr,Team {0},{1} Quill,,goal,{0}\n".format
    models = built(
        {"a.csv": DATED + row(1, "Jordan") + row(3, "Jamie"), "b.csv": DATED + row(5, "J.")}
    )
    assert takers(models) == ["1", "3", "5"]
    assert list(models.frame("player_link_doubts")["doubt"]) == ["not_linked"] * 2


def test_team_mates_a_letter_apart_who_both_kick_in_a_match_are_two(built):
    row = "2018-09-08,Ayr,Bude,{} Varnish,Kai,goal,{}\n".format
    assert takers(built({"a.csv": DATED + row("Tom", 10), "b.csv": DATED + row("Tim", 75)})) == [
        *("10", "75")
    ]


def test_a_mistyped_id_goes_to_the_player_who_is_named(built):
    duels = [(1, "Al Ash", 21, "Kai Keep"), (2, "Bo Elm", 22, "Lev Glove")] * 3
    duels += [(2, "Bo Elm", 2, "Lev Glove"), (21, "Kai Keep", 22, "Lev Glove")]
    duels += [(7, "Al Ash", 21, "Kai Keep")]
    rows = "".join("{},{},{},{},goal,Ayr\n".format(*duel) for duel in duels)
    models = built({"a.csv": "taker_id,taker,keeper_id,keeper,outcome,team\n" + rows})
    ids = models.query("select split_part(player_id, ':', 3), player_name from players order by 1")
    assert ids == [("1", "Al Ash"), ("2", "Bo Elm"), ("21", "Kai Keep"), ("22", "Lev Glove")]
    issues = models.query("select source_row, issue from int_merge_issues order by 1")
    assert issues == [(8, "one_id_two_names"), (10, "one_id_two_names")]


def test_one_id_at_two_clubs_on_one_day_is_two_players(built):
    rows = "7,2022-01-08,Ayr,Bude,Evan Palm,,goal,1\n7,2022-01-08,Cork,Deal,Evan Regal,,goal,2\n"
    models = built({"a.csv": "taker_id," + DATED + rows})
    assert takers(models) == ["1", "2"]
    assert list(models.frame("player_link_doubts")["doubt"]) == ["likely_namesakes"]


def test_a_player_keeps_her_id_under_a_new_name_where_the_others_keep_both(built):
    sheet = "taker_id,taker,outcome\n" + "".join(
        f"{n},{name},goal\n" for n, name in enumerate(SQUAD)
    )
    later = sheet.replace("Al Ash", "Al Strake").replace("goal", "saved")
    assert built({"a.csv": sheet, "b.csv": later}).query("select count(*) from players") == [(12,)]


def test_a_linked_player_is_shown_by_more_than_his_surname(built):
    row = "2014-0{}-14,Ayr,Bude,{},,goal,1\n".format
    files = {
        "a.csv": DATED + row(1, "Jaume Rodal"),
        "b.csv": DATED + row(3, "Rodal") + row(5, "Rodal"),
    }
    assert built(files).query("select player_name from players") == [("Jaume Rodal",)]


def test_his_last_team_and_season_come_from_one_sighting(built):
    sheet = "taker,outcome,team,date\nAl Ash,goal,Ayr,2015-09-01\nAl Ash,goal,,2022-09-01\n"
    sql = "select last_team, last_season from players"
    assert built({"a.csv": sheet}).query(sql) == [("Ayr", "2015")]


def test_a_club_with_a_countrys_name_is_no_national_team(built):
    sheet = """
        taker,outcome,team,opponent,competition
        Al Ash,goal,Andorra,Eibar,Segunda
        Bo Elm,goal,Andorra,Malta,Nations League
    """
    sql = """
        select team, is_national_team, nationality
        from squads join players on squads.player_id = players.player_id
    """
    assert sorted(built({"a.csv": sheet}).query(sql)) == [
        ("Andorra", True, "Andorra"),
        ("Andorra (club)", False, None),
    ]


def test_an_opponent_that_is_run_together_with_the_team_is_parted(built):
    rows = [("Ayr (-2015)", "Ayr (-2015)Bude"), ("Bude", "Ayr (-2015)Bude"), ("Rad", "Radnik")]
    sheet = "taker,outcome,team,opponent\n" + "".join(f"Al,goal,{a},{b}\n" for a, b in rows)
    opponents = built({"a.csv": sheet}).query("select opponent from kicks order by source_row")
    assert opponents == [("Bude",), ("Ayr (-2015)",), ("Radnik",)]


def test_each_link_and_merge_gives_its_reason_and_a_line_that_undoes_it(tmp_path):
    files = {
        "a, old.csv": "taker_id," + DATED + "7,2020-01-01,Ayr,Bude,Harry Cane,,goal,9\n",
        "b.csv": DATED + "2020-01-01,Ayr,Bude,H. Cane,,saved,9\n",
    }
    models = sheet_models(write_files(tmp_path, files))
    [(why, line)] = models.query("select evidence, to_overrule from player_aliases")
    assert why == "an initial and the same surname and the same kick in 1 match"
    [(why, advice)] = models.query("select evidence, to_overrule from kick_merges")
    assert why == "the same taker, kick_type, minute, date, team, opponent; another outcome"

    assert advice.startswith("In sheets/b.yml")
    files |= {"player_links.csv": "player_a,player_b,same\n" + line, "b.yml": advice.split("`")[1]}
    assert sheet_models(write_files(tmp_path, files)).query(
        "select count(*), count(distinct taker_id), count(distinct match_id) from kicks"
    ) == [(2, 2, 2)]


@pytest.mark.parametrize(("other", "n_keepers"), [("Fumblebraket", 1), ("Jumblebracket", 2)])
def test_a_surname_with_another_first_letter_is_another_name(built, other, n_keepers):
    def season(year, side, keeper):
        rows = (f"League,{year},Cork,{side},{taker},Gus {keeper},goal\n" for taker in SQUAD)
        return "competition,season,team,opponent,taker,keeper,outcome\n" + "".join(rows)

    files = {"a.csv": season(2019, "Ayr", "Fumblebracket"), "b.csv": season(2020, "Bude", other)}
    assert built(files).query("select count(distinct keeper_id) from kicks") == [(n_keepers,)]
