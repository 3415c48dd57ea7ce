"""Small invented matches in each provider's format. Player n of team t has id 100 t + n."""

import csv
import json

HOME, AWAY = 1, 2
TEAM_NAMES = {HOME: "Home", AWAY: "Away"}


def write_json(path, document):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document), encoding="utf-8")


def write_sheet(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(key for row in rows for key in row)))
        writer.writeheader()
        writer.writerows(rows)


def squad(team, size=14):
    return [100 * team + number for number in range(1, size + 1)]


def whoscored_event(event_type, player, qualifiers=None, **fields):
    return {
        "type": {"value": event_type},
        "teamId": player // 100,
        "playerId": player,
        "minute": 30,
        "period": {"value": 1},
        "qualifiers": [
            {"type": {"value": code}, "value": value} for code, value in (qualifiers or {}).items()
        ],
        **fields,
    }


def whoscored_penalty(taker, event_type=16, event_id=1):
    """A right-footed kick at the taker's left post, and the keeper's dive to that side."""
    keeper = 201 if taker // 100 == HOME else 101
    placement = {"goalMouthY": 54.8, "goalMouthZ": 19}
    return [
        whoscored_event(
            event_type, taker, {9: None, 20: None}, isShot=True, eventId=event_id, **placement
        ),
        whoscored_event(58, keeper, {9: None, 75: None, 233: str(event_id)}),
    ]


def whoscored_match(events, date="2024-03-02"):
    def side(team):
        players = [
            {
                "playerId": player,
                "name": f"Opta {player}",
                "position": {1: "GK"}.get(player % 100, "MC" if player % 100 <= 11 else "Sub"),
                "shirtNo": player % 100,
                "age": 25,
                "isFirstEleven": player % 100 <= 11,
            }
            for player in squad(team)
        ]
        formations = [{"captainPlayerId": 100 * team + number} for number in (4, 5)]
        return {
            "teamId": team,
            "name": TEAM_NAMES[team],
            "players": players,
            "formations": formations,
        }

    return {
        "startDate": f"{date}T00:00:00",
        "home": side(HOME),
        "away": side(AWAY),
        "events": events,
    }


def statsbomb_player(player):
    return {"id": player, "name": f"Full N''ame {player}"}


def statsbomb_event(event_type, player, **fields):
    team = player // 100
    return {
        "type": {"id": event_type},
        "period": 1,
        "minute": 30,
        "team": {"id": team, "name": TEAM_NAMES[team]},
        "player": statsbomb_player(player),
        "position": {"id": 1 if player % 100 == 1 else 14},
        **fields,
    }


def statsbomb_penalty(taker, outcome, end_location):
    keeper_event = f"keeper facing {taker}"
    shot = {
        "type": {"id": 88},
        "outcome": {"name": outcome},
        "body_part": {"name": "Left Foot"},
        "end_location": end_location,
    }
    return [
        statsbomb_event(16, taker, shot=shot, location=[108, 40], related_events=[keeper_event]),
        statsbomb_event(23, 201 if taker // 100 == HOME else 101, id=keeper_event),
    ]


def statsbomb_events(events):
    starting_elevens = [
        {
            "type": {"id": 35},
            "team": {"id": team, "name": name},
            "tactics": {
                "lineup": [
                    {"player": statsbomb_player(player), "position": {"id": player % 100}}
                    for player in squad(team, 11)
                ]
            },
        }
        for team, name in TEAM_NAMES.items()
    ]
    return [
        {"id": f"event {index}", "index": index, **event}
        for index, event in enumerate([*starting_elevens, *events], start=1)
    ]


def statsbomb_match(match_id, gender="male", league=(1, "Invented League", "Peru")):
    return {
        "match_id": match_id,
        "match_date": "2019-10-05",
        "competition": dict(
            zip(("competition_id", "competition_name", "country_name"), league, strict=True)
        ),
        "season": {"season_name": "2019/2020"},
        "home_team": {"home_team_id": HOME, "home_team_gender": gender},
        "away_team": {"away_team_id": AWAY, "away_team_gender": gender},
    }


def wyscout_event(event_id, sub_event_id, player, period, minutes, tags):
    return {
        "matchId": 7,
        "teamId": player // 100,
        "playerId": player,
        "eventId": event_id,
        "subEventId": sub_event_id,
        "matchPeriod": period,
        "eventSec": minutes * 60,
        "tags": [{"id": tag} for tag in tags],
    }


def wyscout_match(home_substitutions, red_cards):
    def side(team, substitutions):
        players = [{"playerId": p, "redCards": str(red_cards.get(p, 0))} for p in squad(team)]
        formation = {"lineup": players[:11], "bench": players[11:], "substitutions": substitutions}
        return {"teamId": team, "side": "home" if team == HOME else "away", "formation": formation}

    substitutions = [
        {"playerOut": off, "playerIn": on, "minute": minute}
        for off, on, minute in home_substitutions
    ]
    return {
        "wyId": 7,
        "dateutc": "2018-02-03 15:00:00",
        "duration": "Regular",
        "teamsData": {str(HOME): side(HOME, substitutions), str(AWAY): side(AWAY, "null")},
    }


def wyscout_players():
    return [
        {
            "wyId": player,
            "shortName": f"\\u00c9. Player{player}",
            "firstName": "Jean \\u00c9mile",
            "middleName": "",
            "lastName": f"Player{player}",
            "role": {"code2": "GK" if player % 100 == 1 else "MD"},
        }
        for player in squad(HOME) + squad(AWAY)
    ]
