"""Each feed's traps on invented matches, and the rules for reading the data folder."""

import os
import shutil
from datetime import date

import pytest
from support import match_files as files
from support.dbt import PROJECT, dbt_build, run_dbt
from support.match_files import whoscored_match, whoscored_penalty, write_json

pytestmark = pytest.mark.slow

LEAGUE = "whoscored/ENG-Premier League_2324"
NOT_DATA = [
    "README.md",
    ".git/config.json",
    "sheets/notes.txt",
    "sheets/~$open.xlsx",
    "statsbomb/.fetched.json",
    "statsbomb/events/9.json.part",
    "statsbomb/three-sixty/5.json",
    "wyscout/events.zip",
]


def write_whoscored(data):
    own_goal = files.whoscored_event(16, 205, isOwnGoal=True)
    events = [own_goal, *whoscored_penalty(109), *whoscored_penalty(113, 15, event_id=2)]
    write_json(data / LEAGUE / "1.json", whoscored_match(events))
    write_json(data / LEAGUE / "1 (1).json", whoscored_match(events[:3]))
    write_json(data / LEAGUE / "2.json", None)
    for folder, match_id, day in [
        ("INT-World Cup_2022", 3, "2022-12-01"),
        ("O'Neill [A] Cup_2021", 4, "2021-02-01"),
        ("USA-NWSL_2021", 5, "2021-09-01"),
    ]:
        match = whoscored_match(whoscored_penalty(109), day)
        write_json(data / "whoscored" / folder / f"{match_id}.json", match)


def write_statsbomb(folder):
    event = files.statsbomb_event
    events = [
        event(19, 102, substitution={"replacement": files.statsbomb_player(112)}),
        event(24, 103, bad_behaviour={"card": {"name": "Second Yellow"}}),
        event(27, 104),
        event(27, 105, player_off={"permanent": True}),
        event(20, 106),
        *files.statsbomb_penalty(112, "Saved to Post", [118, 37.5, 1.335]),
    ]
    write_json(folder / "events/5.json", files.statsbomb_events(events))
    wayward = files.statsbomb_penalty(109, "Wayward", [115, 48])
    write_json(folder / "events/6.json", files.statsbomb_events(wayward))
    write_json(folder / "matches/1/1.json", [files.statsbomb_match(5, "female")])
    lineup = [{"player_id": 112, "player_nickname": "Nick"}]
    write_json(folder / "lineups/5.json", [{"lineup": lineup}])


def write_wyscout(folder):
    event = files.wyscout_event
    events = [
        event(6, "", 105, "1H", 1, []),
        event(3, 35, 109, "1H", 47, [101, 402, 1205, 1801]),
        event(9, 90, 201, "1H", 47.1, [101]),
        event(3, 35, 110, "2H", 47, [401, 1223, 1801]),
    ]
    write_json(folder / "events_Italy.json", events)
    match = files.wyscout_match([(102, 112, 46), (110, 113, 90)], red_cards={103: 60})
    write_json(folder / "matches_Italy.json", [match])
    write_json(folder / "players.json", files.wyscout_players())
    write_json(folder / "teams.json", [{"wyId": 1, "name": "Citt\\u00e0"}])


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    data = tmp_path_factory.mktemp("data") / "it's [my] *data? a=1"
    write_whoscored(data)
    write_statsbomb(data / "statsbomb")
    write_wyscout(data / "wyscout")
    for name in NOT_DATA:
        (data / name).parent.mkdir(exist_ok=True)
        (data / name).write_text("{ cut off")
    return data


@pytest.fixture(scope="module")
def build(tmp_path_factory, data):
    return dbt_build(tmp_path_factory.mktemp("w"), data=data, select="+risk_sets +data_issues")


def kicks_of(build, source_file, columns):
    return build.query(
        f"select {columns} from kicks where source_file = ? order by kick_number", [source_file]
    )


def on_pitch(build, source_file, kick_number):
    rows = build.query(
        "select source_player_id::integer from risk_sets join kicks using (kick_id) "
        "where source_file = ? and kick_number = ?",
        [source_file, kick_number],
    )
    return {player for (player,) in rows}


def test_whoscored_kicks_are_cleaned(build):
    columns = "outcome, x_m, z_m, placement, is_wrong_way, minute, score_difference, score_state"
    assert kicks_of(build, f"{LEAGUE}/1.json", columns) == [
        ("goal", -3.66, 1.22, "dominant", False, 31, 1, "ahead"),
        ("saved", -3.66, 1.22, "dominant", False, 31, 2, "ahead"),
    ]


def test_each_feed_says_who_is_at_home_unless_it_is_a_tournament(build):
    sides = dict(build.query("select source_file, home_or_away from kicks"))
    for file in (f"{LEAGUE}/1.json", "statsbomb/events/5.json", "wyscout/events_Italy.json"):
        assert sides[file] == "home"
    assert sides["whoscored/INT-World Cup_2022/3.json"] is None
    assert sides["statsbomb/events/6.json"] is None  # no file lists its match


def test_whoscored_folders_give_competition_season_and_population(build):
    assert build.query(
        "select distinct competition, season, population from kicks "
        "where source = 'whoscored' order by all"
    ) == [
        ("FIFA World Cup", "2022", "men"),
        ("O'Neill [A] Cup", "2020/21", "men"),
        ("Premier League", "2023/24", "men"),
        ("USA-NWSL", "2021", "women"),
    ]


def test_a_statsbomb_save_is_extended_to_the_goal_line(build):
    [kick] = kicks_of(build, "statsbomb/events/5.json", "x_m, z_m, goal_line_x_m, goal_line_z_m")
    # 2.5 yards left and half the bar's height, after 10 of the 12 yards.
    assert kick == pytest.approx((-2.2875, 1.22, -2.745, 1.464), abs=0.001)


def test_statsbomb_names_scores_and_lineups(build):
    columns = "outcome, taker_name, keeper_name, score_state, season"
    assert kicks_of(build, "statsbomb/events/5.json", columns) == [
        ("saved", "Nick", "Full N'ame 201", "behind", "2019/20")
    ]
    assert on_pitch(build, "statsbomb/events/5.json", 1) == {101, 104, *range(106, 113)}


def test_an_unlisted_statsbomb_match_takes_its_population_from_the_team(build):
    assert kicks_of(build, "statsbomb/events/6.json", "population, match_date, outcome, z_m") == [
        ("women", None, "off_target", None)
    ]


def test_wyscout_kicks_are_cleaned_and_find_their_keeper(build):
    columns = "outcome, foot, shot_zone, minute, score_difference, source_keeper_id"
    assert kicks_of(build, "wyscout/events_Italy.json", columns) == [
        ("goal", "right", "left", 48, 0, "201"),
        ("post", "left", "right", 93, 1, "201"),
    ]
    columns = "taker_name, team, competition, season, match_date"
    first = kicks_of(build, "wyscout/events_Italy.json", columns)[0]
    assert first == ("Émile Player109", "Città", "Serie A", "2017/18", date(2018, 2, 3))


def test_wyscout_whole_minutes_are_ordered_against_added_time(build):
    starters = set(range(101, 112))
    assert on_pitch(build, "wyscout/events_Italy.json", 1) == starters
    assert on_pitch(build, "wyscout/events_Italy.json", 2) == starters - {102, 103} | {112}


def test_doubtful_files_and_kicks_are_reported(build):
    assert build.query("select source_file, source_row, issue from data_issues order by all") == [
        ("statsbomb/events/6.json", 3, "match_not_listed"),
        (f"{LEAGUE}/1 (1).json", None, "repeated_match_file"),
        (f"{LEAGUE}/1.json", 4, "taker_not_on_pitch"),
        (f"{LEAGUE}/2.json", None, "match_without_data"),
    ]
    assert 113 in on_pitch(build, f"{LEAGUE}/1.json", 2)


def test_real_input_leaves_the_demo_out(build):
    assert build.query("select count(*) from kicks where source = 'demo'") == [(0,)]
    assert "simulated demo" not in build.output


def read_whoscored(warehouse, data, project=PROJECT):
    selection = ["-s", "+stg_opta_coded__kicks", "--exclude-resource-type", "unit_test"]
    build = run_dbt(warehouse, "build", *selection, data=data, project=project)
    assert build.returncode == 0, build.output
    takers = "select source_match_id, source_taker_id from staging.stg_opta_coded__kicks"
    return build.output, dict(build.query(takers))


def test_a_later_build_reads_only_new_and_changed_files(tmp_path):
    league = tmp_path / "data" / LEAGUE
    for match_id in (1, 2, 3):
        write_json(league / f"{match_id}.json", whoscored_match(whoscored_penalty(109)))
    read_whoscored(tmp_path / "w", tmp_path / "data")

    (league / "1.json").unlink()
    write_json(league / "4.json", whoscored_match(whoscored_penalty(107)))
    before = (league / "2.json").stat()
    write_json(league / "2.json", whoscored_match(whoscored_penalty(108)))
    # The edit keeps the file's size and modification time.
    os.utime(league / "2.json", ns=(before.st_atime_ns, before.st_mtime_ns))
    output, takers = read_whoscored(tmp_path / "w", tmp_path / "data")

    assert takers == {"2": "108", "3": "109", "4": "107"}
    assert "reading 2 new or changed" in output


@pytest.mark.extended
def test_files_are_read_again_only_for_other_sql_or_another_folder(tmp_path):
    project = tmp_path / "project"
    shutil.copytree(PROJECT, project, ignore=shutil.ignore_patterns(".*", "target", "warehouse"))
    for folder, taker in (("a", 108), ("b", 109)):
        write_json(tmp_path / folder / LEAGUE / "1.json", whoscored_match(whoscored_penalty(taker)))

    def read(folder):
        output, takers = read_whoscored(tmp_path / "w", tmp_path / folder, project=project)
        return "new or changed" in output, takers["1"]

    assert read("a") == (True, "108")
    assert read("a") == (False, "108")
    assert read("b") == (True, "109")
    model = project / "models/staging/whoscored/base_whoscored__matches.sql"
    model.write_text(model.read_text().replace("as n_events,", "as n_events, 1 as added,"))
    assert read("b") == (True, "109")
