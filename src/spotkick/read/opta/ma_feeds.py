"""Stats Perform's feeds: MA3 has a match's events, and MA1 its players' full names."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from spotkick.read.opta.contents import Selection

type Document = dict[str, Any]

# What is a list in the JSON is in the XML a repeated element, some inside one of their own.
REPEATED = {"match", "contestant", "event", "qualifier", "lineUp", "player"}
WRAPPERS = {"contestants", "events", "lineUps"}


def as_json(element: Element) -> Document:
    """An element as the JSON form of its feed has it."""
    document: Document = dict(element.attrib)
    if text := (element.text or "").strip():
        document.setdefault("name", text)
    for child in element:
        tag = child.tag.rpartition("}")[2]
        if tag in WRAPPERS:
            document |= as_json(child)
        elif tag in REPEATED:
            document.setdefault(tag, []).append(as_json(child))
        else:
            document[tag] = as_json(child)
    return document


def matches_in(document: Any) -> list[Document]:
    """A file is one match, or a list of them. Anything else has none."""
    listed = document.get("match", [document]) if isinstance(document, dict) else document
    if not isinstance(listed, list):
        return []
    return [match for match in listed if isinstance(match, dict) and "matchInfo" in match]


def read_events(matches: list[Document], selection: Selection) -> Iterator[Document]:
    """The matches that have a list of events, which are numbered through the whole file."""
    n_before = 0
    for match in matches:
        info, events = match["matchInfo"], match.get("liveData", {}).get("event")
        if events is None:
            continue
        competition, teams = info.get("competition", {}), info.get("contestant")
        yield {
            "feed": "MA3",
            "id": info.get("id"),
            "match_date": info.get("localDate") or info.get("date"),
            "kick_off_hour": None if info.get("localDate") else info.get("time"),
            "updated_at": info.get("lastUpdated"),
            "competition_name": competition.get("name"),
            "long_competition_name": competition.get("knownName"),
            "country_name": competition.get("country", {}).get("name"),
            "season_name": info.get("tournamentCalendar", {}).get("name"),
            "ruleset": info.get("ruleset", {}).get("name"),
            "teams": teams and sorted(teams, key=lambda team: team.get("position") == "away"),
            "n_events": len(events),
            "events": [
                event | {"source_row": row}
                for row, event in enumerate(events, start=n_before + 1)
                if selection.keeps(
                    event.get("typeId"), (q.get("qualifierId") for q in event.get("qualifier", []))
                )
            ],
        }
        n_before += len(events)


def read_players(matches: list[Document]) -> Iterator[Document]:
    """The players in MA1's lineups, and those whom MA3's events name."""
    for match in matches:
        live = match.get("liveData", {})
        for lineup in live.get("lineUp", []):
            for player in lineup.get("player", []):
                yield player | {"position": player.get("subPosition") or player.get("position")}
        named = {
            event["playerId"]: event["playerName"]
            for event in live.get("event") or []
            if event.get("playerId") and event.get("playerName")
        }
        yield from ({"playerId": player, "matchName": name} for player, name in named.items())
