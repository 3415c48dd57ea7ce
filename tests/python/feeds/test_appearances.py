"""Who played, for how long, where and with which foot, on invented matches."""

import pytest
from support import match_files as files
from support.match_files import write_json
from support.models import feed_models

LEAGUES = {
    11: (2, "Premier League", "England"),
    12: (3, "Premier League", "Ghana"),
    13: (4, "Serie A", "Brazil"),
    14: (5, "Super League", "Greece"),
    15: (6, "Super League", "China"),
    16: (7, "Toulon Tournament", "International"),
    17: (9, "1. Bundesliga", "Germany"),
}


def write_whoscored(folder):
    def event(event_type, player, minute, period, qualifiers=None, **fields):
        when = {"minute": minute, "period": {"value": period}}
        return files.whoscored_event(event_type, player, qualifiers, **when, **fields)

    def change(off, on, minute, period, role):
        return [event(18, off, minute, period), event(19, on, minute, period, {44: role})]

    events = [
        event(1, 109, 3, 1, {72: None}),
        event(13, 109, 5, 1, {72: None}, isShot=True),
        event(1, 109, 7, 1, {20: None}),
        event(1, 109, 8, 1),
        *change(101, 112, 47, 1, "Goalkeeper"),
        event(17, 102, 60, 2, cardType={"value": 32}),
        event(17, 103, 61, 2, cardType={"value": 31}),
        event(17, 103, 62, 2, cardType={"value": 33}) | {"playerId": None},
        *(e | {"minute": 70, "period": {"value": 2}} for e in files.whoscored_penalty(109)),
        *change(110, 113, 93, 2, "Forward"),
        event(17, 105, 0, 14, cardType={"value": 33}),
    ]
    write_json(folder / "ENG-Premier League_2324/1.json", files.whoscored_match(events))
    extra_time = [*change(110, 113, 100, 3, "Defender"), event(30, 101, 122, 4)]
    write_json(folder / "Frauen U-19 Cup_2324/2.json", files.whoscored_match(extra_time))


def write_statsbomb(folder):
    event = files.statsbomb_event
    left, right = ({"body_part": {"name": f"{side} Foot"}} for side in ("Left", "Right"))
    events = [
        event(30, 109, **{"pass": right}),
        event(30, 109, **{"pass": {"body_part": {"name": "Head"}}}),
        event(16, 109, shot=right),
        event(9, 109, clearance=left),
        event(22, 101, foul_committed={"card": {"name": "Red Card"}}),
        event(19, 110, substitution={"replacement": files.statsbomb_player(112)}),
        *files.statsbomb_penalty(109, "Wayward", [110, 43]),
        *files.statsbomb_penalty(108, "Wayward", [120, 52]),
        event(34, 109, minute=94, period=2),
    ]
    write_json(folder / "events/5.json", files.statsbomb_events(events))
    lineup = [
        {"player_id": 109, "jersey_number": 7, "country": {"name": "Korea\xa0(South)"}},
        {"player_id": 112, "jersey_number": 23, "positions": [{"position_id": 1}]},
        {"player_id": 113, "player_name": "On the Bench", "jersey_number": 30, "positions": []},
    ]
    for name in ("5", "5 (1)"):
        write_json(folder / f"lineups/{name}.json", [{"team_id": 1, "lineup": lineup}])
    listed = [files.statsbomb_match(match, league=league) for match, league in LEAGUES.items()]
    write_json(folder / "matches/1/1.json", [files.statsbomb_match(5), *listed])
    for match in LEAGUES:
        write_json(folder / f"events/{match}.json", files.statsbomb_events([]))
    offered = [{"competition_id": number, "competition_youth": number == 7} for number in range(9)]
    write_json(folder / "competitions.json", offered)


def write_wyscout(folder):
    event = files.wyscout_event
    events = [
        event(8, 80, 109, "1H", 5, [401]),
        event(10, 100, 109, "1H", 6, [401]),
        event(3, 35, 109, "1H", 20, [101, 402, 1209]),
        event(3, 35, 108, "1H", 25, [402, 1219]),
        event(3, 35, 107, "2H", 5, [402, 1203]),
        event(8, 80, 102, "2H", 30, [402]),
    ]
    write_json(folder / "events_Italy.json", events)
    match = files.wyscout_match([(102, 112, 46)], red_cards={103: 61})
    write_json(folder / "matches_Italy.json", [match])
    write_json(folder / "matches_World_Cup.json", [match | {"wyId": 8, "duration": "ExtraTime"}])

    def papers(born, passport):
        return {"birthArea": {"name": born}, "passportArea": {"name": passport}}

    stated = {
        107: papers("Ghana", "Italy") | {"foot": "null"},
        108: papers("C\\u00f4te d'Ivoire", "C\\u00f4te d'Ivoire") | {"foot": "both"},
        109: papers("Peru", "Spain")
        | {"foot": "left", "birthDate": "1990-12-31", "currentNationalTeamId": 3},
    }
    players = [player | stated.get(player["wyId"], {}) for player in files.wyscout_players()]
    write_json(folder / "players.json", players)
    teams = files.TEAM_NAMES | {3: "Korea Republic"}
    write_json(folder / "teams.json", [{"wyId": id, "name": name} for id, name in teams.items()])


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    write_whoscored(data / "whoscored")
    write_statsbomb(data / "statsbomb")
    write_wyscout(data / "wyscout")
    return feed_models(data)


def home_side(models, match, columns, *players):
    rows = models.query(
        f"select source_player_id::integer, ({columns}) from stg_appearances "
        f"where source_match_id = '{match}' and team = 'Home' and opponent = 'Away' order by 1"
    )
    assert len(rows) == len(dict(rows))
    return [dict(rows)[player] for player in players] if players else dict(rows)


def test_minutes_follow_changes_and_dismissals_and_leave_out_added_time(models):
    full = dict.fromkeys(range(101, 112), 90)
    assert home_side(models, 1, "minutes") == full | {101: 45, 112: 45, 102: 60, 113: 1, 114: 0}
    assert home_side(models, 5, "minutes") == full | {101: 30, 110: 30, 112: 60, 113: 0}
    assert home_side(models, 7, "minutes") == full | {102: 45, 112: 45, 103: 60, 113: 0, 114: 0}


def test_matches_without_a_penalty_count_and_may_have_extra_time(models):
    assert home_side(models, 2, "minutes", 109, 110, 113) == [120, 100, 20]
    assert home_side(models, 8, "minutes", 109, 112) == [120, 75]
    assert len(home_side(models, 11, "minutes")) == 11


def test_feet_are_counted_without_penalties(models):
    feet = [home_side(models, match, "n_left, n_right", 109, 108) for match in (1, 5, 7)]
    assert feet == [[(2, 1), (0, 0)], [(1, 2), (0, 0)], [(2, 0), (0, 0)]]


def test_a_substitute_has_the_position_in_which_he_came_on(models):
    columns = "position, position_detail, is_starter, shirt"
    assert home_side(models, 1, columns, 104, 112, 113, 114) == [
        ("midfielder", "central_midfielder", True, 4),
        ("goalkeeper", "goalkeeper", False, 12),
        ("forward", None, False, 13),
        (None, None, False, 14),
    ]
    assert home_side(models, 5, columns, 109, 112, 113) == [
        ("midfielder", "defensive_midfielder", True, 7),
        ("goalkeeper", "goalkeeper", False, 23),
        (None, None, False, 30),
    ]


def test_the_captain_is_the_one_at_kick_off(models):
    assert home_side(models, 1, "is_captain", 104, 105) == [True, False]


def test_only_what_can_be_trusted_is_taken_as_stated(models):
    columns = "stated_foot, nationality, birth_year"
    assert home_side(models, 7, columns, 107, 108, 109) == [
        (None, None, None),
        ("both", "Ivory Coast", None),
        ("left", "South Korea", 1990),
    ]
    assert home_side(models, 1, columns, 109) == [(None, None, None)]


def test_whoscored_lineups_are_replayed_in_event_order(models):
    on_pitch = "select source_player_id::integer, is_keeper from stg_on_pitch"
    assert dict(models.query(f"{on_pitch} where source = 'whoscored'")) == {
        player: player == 112 for player in range(103, 113)
    }


def test_a_cross_logged_under_the_wrong_player_does_not_delay_a_change(models):
    assert models.query(
        "select source_player_id from stg_on_pitch "
        "where source = 'wyscout' and source_row = 5 and source_player_id in ('102', '112')"
    ) == [("112",)]


def test_competitions_are_named_apart_and_youth_is_marked(models):
    assert models.query(
        "select distinct source_match_id::integer, competition, season, population, is_youth "
        "from stg_appearances order by 1"
    ) == [
        (1, "Premier League", "2023/24", "men", False),
        (2, "Frauen U-19 Cup", "2023/24", "women", True),
        (5, "Invented League", "2019/20", "men", False),
        (7, "Serie A", "2017/18", "men", False),
        (8, "FIFA World Cup", "2018", "men", False),
        (11, "Premier League", "2019/20", "men", False),
        (12, "Premier League (Ghana)", "2019/20", "men", False),
        (13, "Serie A (Brazil)", "2019/20", "men", False),
        (14, "Super League (Greece)", "2019/20", "men", False),
        (15, "Super League (China)", "2019/20", "men", False),
        (16, "Toulon Tournament", "2019/20", "men", True),
        (17, "Bundesliga", "2019/20", "men", False),
    ]


def kicks(models, source, columns):
    return models.query(
        f"select {columns} from stg_kicks where source = '{source}' order by kick_number"
    )


def test_a_wayward_kick_has_a_place_only_if_it_reaches_the_line(models):
    # 12 yards right of the middle, where the post is at 4.
    assert kicks(models, "statsbomb", "outcome, x_m, goal_line_x_m, shot_zone") == [
        ("off_target", None, None, None),
        ("off_target", 10.98, 10.98, "right"),
    ]


def test_kicks_carry_the_takers_position_and_nationality(models):
    columns = "taker_position, taker_nationality"
    assert kicks(models, "whoscored", columns) == [("midfielder", None)]
    for feed in ("statsbomb", "wyscout"):
        assert kicks(models, feed, columns)[0] == ("midfielder", "South Korea")


def test_wyscout_zone_tags_give_the_height(models):
    assert kicks(models, "wyscout", "shot_height, shot_zone") == [
        ("high", "right"),
        ("low", "left"),
        ("middle", "centre"),
    ]


def test_in_any_feed_a_keeper_with_no_event_is_the_one_in_the_lineup(tmp_path):
    [kick, _] = files.statsbomb_penalty(109, "Goal", [120, 40, 1])
    write_json(tmp_path / "statsbomb/events/5.json", files.statsbomb_events([kick]))
    assert kicks(feed_models(tmp_path), "statsbomb", "source_keeper_id") == [("201",)]
