"""Which rows are one kick, and what the merged kick keeps. Each folder of sheets is one story."""

import pytest
from support.models import sheet_models
from support.sheet_files import write_files

MATCH = "taker,keeper,outcome,date,team,opponent,minute,kick_type\n"


def shootout(row, takers="Abel Bram Cole Dirk Eric Finn Gus Hal Ivo Jon"):
    """Ten kicks in turn, of which the last is saved. `row` lays each out."""
    sides = [("Ayr", "Bude", "Keep Bude"), ("Bude", "Ayr", "Keep Ayr")]
    return "".join(
        row.format(*sides[n % 2], taker=taker, outcome="saved" if n == 9 else "goal") + "\n"
        for n, taker in enumerate(takers.split())
    )


DATED = {
    "rich/a.csv": """
        taker,keeper,outcome,date,team,opponent,foot,shot_zone,minute,run_up,note
        Rich,Kai Keep,missed,2020-10-01,Ayr,Bude,left,left,10,stutter,slipped
    """,
    "rich/b.csv": """
        taker,keeper,outcome,date,team,opponent,x_m,z_m,dive_zone,on_pitch,taker_waits,note
        RICH,Kai Keep,saved,2020-10-01,Ayr FC,Bude,-0.5,2,left,Rich|Mate,yes,tame
    """,
    "days/a.csv": MATCH
    + "Twice,K1,goal,2020-11-01,Cork,Deal,20,\nTwice,K1,goal,2020-11-01,Cork,Deal,80,\n"
    + "Halves,K1,goal,2020-11-04,Cork,Deal,20,\nWeek,K1,goal,2020-11-08,Cork,Deal,,\n"
    + "Midnight,K1,goal,2020-11-20,Cork,Deal,,\nNamesake,K1,goal,2020-11-25,Cork,Deal,,\n"
    + "Added Time,K1,goal,2020-12-01,Cork,Deal,90+6,\nDisputed,K1,goal,2020-12-05,Cork,Deal,5,\n"
    + "Drill,K1,goal,2020-12-09,Cork,Deal,,training\nDerby,,goal,2020-12-12,AC Milan,,,\n",
    "days/b.csv": MATCH
    + "Twice,K1,goal,2020-11-01,Cork,Deal,81,\nHalves,K1,goal,2020-11-04,Cork,Deal,70,\n"
    + "Week,K1,goal,2020-11-15,Cork,Deal,,\nMidnight,K1,goal,2020-11-21,Cork,Deal,,\n"
    + "Namesake,K2,goal,2020-11-25,Elgin,Frome,,\nAdded Time,K1,goal,2020-12-01,Cork,Deal,96,\n"
    + "Disputed,K1,saved,2020-12-05,Cork,Deal,5,\nDrill,K1,goal,2020-12-09,Cork,Deal,,\n"
    + "Derby,,goal,2020-12-12,Inter Milan,,,\n"
    + "Repeat,K1,goal,2021-01-09,Cork,Deal,12,\nRepeat,K1,goal,2021-01-09,Cork,Deal,12,\n",
    "final/in_play.csv": "taker,keeper,outcome,date,team,opponent\n"
    + "Abel,Keep Bude,goal,2021-05-01,Ayr,Bude\nBram,Keep Ayr,goal,2021-05-01,Bude,Ayr\n",
    "final/shootout.csv": MATCH + shootout("{taker},{2},{outcome},2021-05-01,{0},{1},,shootout"),
    # Undated, listed side by side, and with a nickname for Eric.
    "final/list.csv": "match,team,taker,outcome,season,kick_type,shot_zone\n"
    + "".join(
        sorted(
            shootout(
                "7,{0},{taker},{outcome},2020/21,shootout,left",
                "Abel Bram Cole Dirk Ezinho Finn Gus Hal Ivo Jon",
            ).splitlines(keepends=True)
        )
    ),
}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    return sheet_models(write_files(tmp_path_factory.mktemp("data"), DATED))


@pytest.mark.parametrize(
    ("taker", "n_kicks"),
    [
        pytest.param("Rich", 1, id="held by two sources"),
        pytest.param("Twice", 2, id="two kicks in a match, one of them shared"),
        pytest.param("Halves", 2, id="two kicks in a match, one in each source"),
        pytest.param("Week", 2, id="another date"),
        pytest.param("Midnight", 1, id="another time zone"),
        pytest.param("Namesake", 2, id="another match that day"),
        pytest.param("Added Time", 1, id="a clock that stops at 90"),
        pytest.param("Disputed", 1, id="another outcome"),
        pytest.param("Drill", 2, id="training is no match kick"),
        pytest.param("Derby", 2, id="another team with a word in common"),
        pytest.param("Repeat", 2, id="two rows of one source"),
        pytest.param("Abel", 2, id="an assumed kick type is not the shootout's"),
    ],
)
def test_number_of_kicks(models, taker, n_kicks):
    sql = f"select count(*), count(duplicate_of) from kicks where taker_name ilike '{taker}'"
    assert models.query(sql) == [(n_kicks, 0)]


def test_a_merged_kick_keeps_the_richest_fields(models):
    assert models.query("""
        select
            outcome, foot, minute, dive_zone, x_m, shot_zone, zone_source, shot_height,
            run_up, taker_waits, note
        from kicks where taker_name = 'Rich'
    """) == [
        (
            *("saved", "left", 10, "left", -0.5, "centre"),
            *("sheets/rich/b.csv", "high", "stutter", True, "slipped | tame"),
        )
    ]
    assert models.query("select player_id, is_taker from risk_sets order by all") == [
        ("name:men:mate", False),
        ("name:men:rich", True),
    ]


def test_teams_are_linked_by_their_kicks_and_not_by_a_word(models):
    teams = dict(models.query("select name, team from team_names"))
    assert teams["Ayr FC"] == teams["Ayr"]
    assert teams["AC Milan"] != teams["Inter Milan"]


def test_three_accounts_of_a_final_are_one_match_with_a_whole_shootout(models):
    assert models.query("""
        select team_a, team_b, n_kicks, has_shootout, len(string_split(sources, ', '))
        from matches where match_date = '2021-05-01'
    """) == [("Ayr", "Bude", 12, True, 3)]
    assert models.query("""
        select string_agg(left(taker_name, 1), '' order by shootout_kick_number),
            bool_and(is_complete), count(shot_zone)
        from shootouts inner join kicks on shootouts.kick_id = kicks.kick_id
    """) == [("ABCDEFGHIJ", True, 10)]


def test_disagreements_and_repeats_are_issues(models):
    issues = models.query("""
        select issue, source_row, detail from int_merge_issues
        where source like 'sheets/days/%' and (issue = 'repeated_row' or detail like '%outcome is%')
        order by issue
    """)
    assert [(issue, row) for issue, row, _ in issues] == [
        ("repeated_row", 12),
        ("sources_disagree", 9),
    ]
    assert "row 8 of sheets/days/b.csv, where its outcome is 'saved', not 'goal'" in issues[1][2]


def test_a_youth_side_is_marked_and_is_not_its_country(tmp_path):
    sheet = (
        MATCH + "Al,K,goal,2020-01-01,Spain U21,Wales U21,9,\nAl,K,goal,2020-02-01,Spain,Wales,9,\n"
    )
    models = sheet_models(write_files(tmp_path, {"a.csv": sheet}))
    assert models.query("select team_a, is_youth from matches order by 1") == [
        ("Spain", False),
        ("Spain U21", True),
    ]


def test_a_kick_with_only_a_date_has_its_year_for_a_season(models):
    assert models.query("select season from kicks where taker_name = 'Rich'") == [("2020",)]


def test_most_sources_decide_a_disputed_outcome(tmp_path):
    sheets = {
        f"{name}.csv": MATCH + f"Al,K,{outcome},2020-01-01,Ayr,Bude,9,\n"
        for name, outcome in [("a", "goal"), ("b", "missed"), ("c", "post")]
    }
    assert sheet_models(write_files(tmp_path, sheets)).query("select outcome from kicks") == [
        ("post",)
    ]


def test_a_shootout_outvotes_a_mistyped_date_and_order_outvotes_every_name(tmp_path):
    row = "{taker},,{outcome},DAY,{0},{1},,shootout"
    sheets = {
        "a.csv": MATCH + shootout(row.replace("DAY", "2005-05-25")),
        "b.csv": MATCH + shootout(row.replace("DAY", "2005-04-13")),
        "c.csv": MATCH + shootout(row.replace("DAY", "2005-05-25"), "K L M N O P Q R S T"),
    }
    assert sheet_models(write_files(tmp_path, sheets)).query("select count(*) from kicks") == [
        (10,)
    ]
