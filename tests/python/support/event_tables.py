"""Match files put into each table layout, by the steps of the programs that publish those."""

import json
import re
from xml.etree import ElementTree

import pandas as pd


def _whoscored_events(match, match_id):
    events = pd.DataFrame(match["events"])
    teams = {match[side]["teamId"]: match[side]["name"] for side in ("home", "away")}
    names = {int(player): name for player, name in match["playerIdNameDictionary"].items()}
    events = events.assign(team=events["teamId"].map(teams), player=events["playerId"].map(names))
    return events, match_id, match["startDate"][:10], *teams.values()


def as_world_cup(match, match_id):
    """Its rows are sorted by the clock alone, which mixes added time with the next half."""
    events, match_id, day, home, away = _whoscored_events(match, match_id)
    events = events.assign(match_id=match_id, match_date=day, home_team=home, away_team=away)
    return events.sort_values(["minute", "second"], kind="stable")


def as_soccerdata(match, match_id, league="ENG-Premier League", season="2324"):
    events, match_id, day, home, away = _whoscored_events(match, match_id)
    events = events.rename(columns=lambda name: re.sub("([A-Z])", r"_\1", name).lower())
    for column in ("type", "period"):
        events[column] = [cell["displayName"] for cell in events[column]]
    kept = "game_id period minute second type team_id team player_id player qualifiers is_shot"
    events = events.assign(game_id=match_id, league=league, season=season)
    events = events.assign(game=f"{day} {home}-{away}").set_index(["league", "season", "game"])
    return events.reindex(columns=[*kept.split(), "event_id"])


def f24_as_ma3(text):
    """The fields of MA3 that pannadata reads."""
    game = ElementTree.fromstring(text).find("Game")
    sides = [
        {"id": game.get(f"{side}_team_id"), "name": game.get(f"{side}_team_name"), "position": side}
        for side in ("home", "away")
    ]
    numbers = {"id": "id", "typeId": "type_id", "periodId": "period_id"}
    numbers |= {"timeMin": "min", "timeSec": "sec"}
    events = [
        {
            **{name: int(event.get(own, 0)) for name, own in numbers.items()},
            "contestantId": event.get("team_id"),
            "playerId": event.get("player_id"),
            "qualifier": [
                {"qualifierId": q.get("qualifier_id"), "value": q.get("value")} for q in event
            ],
        }
        for event in game.iter("Event")
    ]
    info = {"id": game.get("id"), "date": game.get("game_date")[:10] + "Z", "contestant": sides}
    return {"matchInfo": info, "liveData": {"event": events}}


def as_pannadata(match, competition="Ligue_1", season="2016-2017"):
    """An MA3 match as rows of its events, lineups and fixtures."""
    info = match["matchInfo"]
    events = pd.DataFrame(
        {
            "match_id": info["id"],
            "event_id": event.get("id", 0),
            "type_id": event["typeId"],
            "player_id": event.get("playerId") or "",
            "player_name": event.get("playerName") or "",
            "team_id": event.get("contestantId") or "",
            "minute": event["timeMin"],
            "second": event["timeSec"],
            "period_id": event["periodId"],
            "qualifier_json": json.dumps(qualifiers, separators=(",", ":")) if qualifiers else "",
        }
        for event in match["liveData"]["event"]
        for qualifiers in [{q["qualifierId"]: q.get("value") for q in event.get("qualifier", [])}]
    )
    teams = pd.DataFrame(info["contestant"]).set_index("id")
    lineups = events.loc[events["player_id"] != "", ["match_id", "player_id", "player_name"]]
    lineups = lineups.assign(team_id=events["team_id"], match_date=info["date"], position="")
    lineups = lineups.drop_duplicates().assign(
        team_name=lambda rows: rows["team_id"].map(teams["name"]),
        team_position=lambda rows: rows["team_id"].map(teams["position"]),
    )
    fixture = {"match_id": info["id"], "competition": competition, "season": season}
    return {"events_x": events, "opta_lineups": lineups, "opta_fixtures": pd.DataFrame([fixture])}


def write_table(path, frame, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    (frame.to_parquet if path.suffix == ".parquet" else frame.to_csv)(path, **options)
    return path


def write_pannadata(folder, matches, suffix=".parquet"):
    parts = [as_pannadata(match) for match in matches]
    for name in parts[0]:
        table = pd.concat([part[name] for part in parts], ignore_index=True)
        write_table(folder / "opta" / f"{name}{suffix}", table, index=False)
    return folder
