"""Small invented matches in Opta's feeds. Player n of team t is 100 t + n, and `u<that>` in MA3."""

import json
from xml.etree.ElementTree import Element, SubElement, tostring

from support.match_files import AWAY, HOME, TEAM_NAMES, squad


def event(event_type, player, clock=(1, 30, 0), qualifiers=None, event_id=0):
    """`clock` is the period, the minutes gone and the second."""
    return (event_type, player // 100, player, clock, qualifiers or {}, event_id)


def penalty(taker, clock, event_type=16, keeper=None, dive=75, event_id=None):
    """A right-footed kick half way up the taker's left post. An `event_id` links the keeper's."""
    shot = {9: None, 20: None, 102: "54.8", 103: "19"}
    faced = {9: None, dive: None} | ({233: str(event_id)} if event_id else {})
    events = [event(event_type, taker, clock, shot, event_id or 0)]
    return events + ([event(58, keeper, clock, faced)] if keeper else [])


def whole_match(events):
    """Two sides of 14 in a 4-2-3-1, these events, and the final whistle."""
    lineups = []
    for team in (HOME, AWAY):
        listed = {
            30: squad(team),
            44: [1, 2, 2, 3, 2, 2, 3, 3, 4, 3, 3, 5, 5, 5],
            59: range(1, 15),
            130: [8],
            131: [*range(1, 12), 0, 0, 0],
            194: [100 * team + 4],
        }
        qualifiers = {code: ", ".join(map(str, values)) for code, values in listed.items()}
        lineups.append((34, team, None, (16, 0, 0), qualifiers, 1))
    return [*lineups, *events, (30, HOME, None, (2, 94, 0), {}, 0)]


def add(parent, tag, text=None, **attributes):
    given = {name: str(value) for name, value in attributes.items() if value is not None}
    element = SubElement(parent, tag, given)
    element.text = text
    return element


def f24(match_id, events, day="2016-08-12", saved="2016-09-01T00:00:00", **details):
    games = Element("Games", timestamp=saved)
    details = {
        "competition_name": "French Ligue 1",
        "season_name": "Season 2016/2017",
        "home_team_name": TEAM_NAMES[HOME],
        "away_team_name": TEAM_NAMES[AWAY],
    } | details
    sides = {"home_team_id": HOME, "away_team_id": AWAY}
    game = add(games, "Game", id=match_id, game_date=f"{day}T19:30:00", **sides, **details)
    for event_type, team, player, (period, minute, second), qualifiers, event_id in events:
        element = add(
            game, "Event", event_id=event_id, type_id=event_type, period_id=period,
            min=minute, sec=second, team_id=team, player_id=player,
        )  # fmt: skip
        for code, value in qualifiers.items():
            add(element, "Q", qualifier_id=code, value=value)
    return tostring(games, encoding="unicode")


def surname(player):
    """Unlike every other player's."""
    return "".join("bcdfghklmn"[int(digit)] + "aeo"[at] for at, digit in enumerate(str(player)))


def name(player):
    return f"Émile {surname(player).title()}"


def f7():
    feed = Element("SoccerFeed")
    team = add(add(feed, "SoccerDocument", Type="Result"), "Team", uID=f"t{HOME}")
    for player in squad(HOME):
        person = add(add(team, "Player", uID=f"p{player}", Position="Substitute"), "PersonName")
        add(person, "First", "Émile")
        add(person, "Last", surname(player).title())
    return tostring(feed, encoding="unicode")


def f40():
    """The other side, whose third keeper has since left."""
    feed = Element("SoccerFeed")
    document = add(feed, "SoccerDocument", Type="SQUADS Latest")
    staying, gone = add(document, "Team"), add(add(document, "PlayerChanges"), "Team")
    for player in squad(AWAY):
        element = add(gone if player == 214 else staying, "Player", uID=f"p{player}")
        add(element, "Name", name(player))
        add(element, "Position", "Goalkeeper" if player in (201, 212, 214) else "Midfielder")
        stats = {"birth_date": "1990-05-24", "preferred_foot": "Left", "country": "Korea Republic"}
        for kind, value in stats.items():
            add(element, "Stat", value, Type=kind)
    return tostring(feed, encoding="unicode")


def ma3(match_id, events, day="2016-08-12", ruleset="Men", league=("Ligue 1", "France")):
    def with_own_ids(code, value):
        return ", ".join(f"u{player}" for player in value.split(", ")) if code == 30 else value

    info = {
        "id": match_id,
        "date": f"{day}Z",
        "ruleset": {"name": ruleset},
        "competition": {"name": league[0], "country": {"name": league[1]}},
        "tournamentCalendar": {"name": "2016/2017"},
        "contestant": [
            {"id": f"u{team}", "name": TEAM_NAMES[team], "position": position}
            for team, position in [(AWAY, "away"), (HOME, "home")]
        ],
    }
    listed = [
        {
            "eventId": event_id,
            "typeId": event_type,
            **dict(zip(("periodId", "timeMin", "timeSec"), clock, strict=True)),
            "contestantId": f"u{team}",
            "playerId": player and f"u{player}",
            "playerName": player and f"É. {surname(player).title()}",
            "qualifier": [
                {"qualifierId": code, "value": with_own_ids(code, value)}
                for code, value in qualifiers.items()
            ],
        }
        for event_type, team, player, clock, qualifiers, event_id in events
    ]
    return json.dumps({"matchInfo": info, "liveData": {"event": listed}})


def write(folder, files):
    for file, content in files.items():
        path = folder / "opta" / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
