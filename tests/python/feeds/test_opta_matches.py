"""Opta's feeds on invented matches."""

import pytest
from support import opta_files as opta
from support.dbt import dbt_build
from support.models import feed_models
from support.opta_files import event, f24, ma3, penalty, whole_match

IN_PLAY = [
    event(16, 205, (1, 5, 0), {28: None, 72: None}),
    *penalty(109, (1, 10, 0), 43),
    event(17, 102, (1, 20, 0), {33: None}),
    event(17, 103, (1, 21, 0), {31: None}),
    event(18, 110, (2, 60, 0)),
    event(19, 113, (2, 60, 0), {44: "Forward"}),
    event(20, 105, (2, 65, 0)),
    *penalty(109, (2, 70, 0), 15, keeper=201, event_id=7),
    # Logged late.
    event(17, 104, (2, 68, 0), {32: None}),
    event(21, 105, (2, 72, 0)),
    *penalty(113, (2, 80, 0), 16, keeper=201, dive=178, event_id=8),
]
# As old files are: nothing links a kick to the keeper's event, and the clock stands still.
STILL = (5, 120, 0)
SHOOTOUT = [
    *penalty(109, STILL, 16),
    *reversed(penalty(209, STILL, 13, keeper=101, dive=73)),
    *penalty(110, STILL, 14, keeper=201, dive=75),
    *reversed(penalty(210, STILL, 15, keeper=101, dive=178)),
]
CHANGING_KEEPERS = [
    *penalty(109, (1, 10, 0)),
    event(18, 201, (1, 20, 0)),
    event(19, 212, (1, 20, 0), {44: "Goalkeeper"}),
    *penalty(109, (1, 30, 0)),
    event(17, 212, (1, 40, 0), {33: None}),
    *penalty(109, (1, 41, 0)),
    event(22, 205, (1, 42, 0)),
    *penalty(109, (2, 50, 0)),
]
ONE_KICK = whole_match(penalty(109, (1, 30, 0), keeper=201, event_id=2))
REVISED = whole_match(penalty(108, (1, 30, 0), keeper=201, event_id=2))
LIVE = ONE_KICK[:2] + penalty(107, (1, 3, 0))
WORLD_CUP = {"competition_name": "World Cup", "season_name": "Season 2017/2018"}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    files = {
        "a/b/[first] match.XML": f24(1, whole_match(IN_PLAY)),
        "no suffix": f24(2, whole_match(SHOOTOUT), "2018-07-01", **WORLD_CUP),
        "keepers.txt": f24(3, whole_match(CHANGING_KEEPERS), "2016-08-26"),
        "4.xml": f24(4, ONE_KICK, "2016-09-02", saved="2016-09-02T22:00:00"),
        "4 revised.xml": f24(4, REVISED, "2016-09-02", saved="2016-09-04T09:00:00"),
        "5.xml": f24(5, ONE_KICK[:2], "2016-09-09"),
        "6.xml": f24(6, ONE_KICK, "2016-09-16"),
        "6.json": ma3("six", ONE_KICK, "2016-09-16"),
        "7.xml": f24(7, ONE_KICK, "2016-09-23"),
        "7.json": ma3("seven", LIVE, "2016-09-23"),
        "8.json": ma3("eight", whole_match(IN_PLAY), "2016-10-01", "Women", ("Serie A", "Brazil")),
        "names/home.xml": opta.f7(),
        "names/away.xml": opta.f40(),
        "manual.pdf": b"%PDF-1.7 \xff",
        "9.xml.part": f24(9, ONE_KICK)[:-50],
    }
    return feed_models(opta.write(tmp_path_factory.mktemp("data"), files))


def kicks(models, match, columns):
    where = f"source_match_id = '{match}'"
    return models.query(f"select {columns} from stg_kicks where {where} order by kick_number")


@pytest.mark.parametrize("match", [1, "eight"])
def test_kicks_in_play_without_the_deleted_one(models, match):
    columns = "outcome, foot, x_m, z_m, dive_zone, minute, score_difference, home_or_away"
    assert kicks(models, match, columns) == [
        ("saved", "right", -3.66, 1.22, "left", 71, 1, "home"),
        ("goal", "right", -3.66, 1.22, "centre", 81, 1, "home"),
    ]


def test_the_dismissed_the_substituted_and_the_injured_are_off_the_pitch(models):
    assert models.query("""
        select list_sort(list(source_player_id::integer)) from stg_on_pitch
        where source_file like '%first%' group by source_row order by source_row
    """) == [
        ([101, 103, 106, 107, 108, 109, 111, 113],),
        ([101, 103, 105, 106, 107, 108, 109, 111, 113],),
    ]


def test_in_an_old_shootout_each_keepers_event_goes_to_its_own_kick(models):
    assert kicks(models, 2, "kick_type, outcome, source_keeper_id, dive_zone, minute") == [
        ("shootout", "goal", "201", None, None),
        ("shootout", "off_target", "101", "right", None),
        ("shootout", "post", "201", "left", None),
        ("shootout", "saved", "101", "centre", None),
    ]


def test_with_no_event_of_his_the_keeper_is_whoever_is_in_goal(models):
    assert kicks(models, 3, "source_keeper_id") == [("201",), ("212",), (None,), ("205",)]


def test_matches_take_common_names_and_seasons(models):
    columns = "distinct competition, season, population, is_population_assumed, team, opponent"
    assert kicks(models, 1, columns) == [("Ligue 1", "2016/17", "men", True, "Home", "Away")]
    assert kicks(models, 2, "distinct competition, season") == [("FIFA World Cup", "2018")]
    assert kicks(models, "eight", columns)[0][:4] == ("Serie A (Brazil)", "2016/17", "women", False)


def test_appearances_come_from_the_lineups_and_the_names_files(models):
    assert models.query("""
        select player_name, position, position_detail, shirt, is_captain, is_starter, minutes,
            n_left + n_right, stated_foot, nationality, birth_year
        from stg_appearances
        where source_match_id = '1' and source_player_id in ('104', '109', '111', '113', '214')
        order by source_player_id
    """) == [
        (opta.name(104), "midfielder", "defensive_midfielder", 4, True, True, 68, 0, *[None] * 3),
        (opta.name(109), "forward", "striker", 9, False, True, 90, 0, *[None] * 3),
        (opta.name(111), "forward", "winger", 11, False, True, 90, 0, *[None] * 3),
        (opta.name(113), "forward", None, 13, False, False, 30, 0, *[None] * 3),
        (opta.name(214), *["goalkeeper"] * 2, 14, False, False, 0, 0, "left", "South Korea", 1990),
    ]


def test_a_match_counts_once_in_its_latest_and_fullest_form(models):
    assert models.query("""
        select source_file, source_taker_id from stg_kicks
        where month(match_date) = 9 order by match_date
    """) == [("opta/4 revised.xml", "108"), ("opta/6.json", "u109"), ("opta/7.xml", "109")]
    unread = "select source_file, issue from stg_feed_issues where issue != 'match_without_names'"
    assert sorted(models.query(unread)) == [
        ("opta/4.xml", "repeated_match_file"),
        ("opta/5.xml", "match_without_data"),
        ("opta/6.xml", "repeated_match_file"),
        ("opta/7.json", "repeated_match_file"),
    ]


def test_a_player_is_one_in_both_feeds_and_goes_by_his_full_name(models):
    assert models.query("""
        select player_name, list_sort(list(records.record_id))
        from int_record_players as records
        join int_player_names as names on records.player_id = names.player_id
        where records.record_id like 'opta:men:%109' group by all
    """) == [(opta.name(109), ["opta:men:109", "opta:men:u109"])]


@pytest.mark.slow
def test_names_may_come_later_and_only_the_new_files_are_read(tmp_path):
    data, warehouse = opta.write(tmp_path / "data", {"match.xml": f24(1, ONE_KICK)}), tmp_path / "w"
    first = dbt_build(warehouse, data=data, select="+data_issues")
    assert first.query("select taker_name, keeper_name from kicks") == [("109", "201")]
    assert first.query("select issue from data_issues") == [("match_without_names",)]

    opta.write(data, {"f7.xml": opta.f7(), "f40.xml": opta.f40()})
    second = dbt_build(warehouse, data=data, select="+stg_feed_issues")
    assert "base_opta__files: reading 2 new or changed" in second.output
    names = second.query("select taker_name, keeper_name from staging.stg_feed_kicks")
    assert names == [(opta.name(109), opta.name(201))]
    assert second.query("from staging.stg_feed_issues") == []
