"""Opta's older feeds: F24 has a match's events, F7 its names, and F40 those of squads."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from spotkick.read.opta.contents import Selection

ROOTS = ("Games", "SoccerFeed", "OptaFeed")


def roots_in(document: Any) -> list[Element]:
    """The feeds in a JSON file, as their XML has them. Several may be listed, each under `data`."""
    nodes = document if isinstance(document, list) else [document]
    feeds = [node.get("data", node) for node in nodes if isinstance(node, dict)]
    return [_filled(Element(tag), feed[tag]) for feed in feeds for tag in ROOTS if tag in feed]


def _filled(element: Element, content: Any) -> Element:
    for name, value in content.items() if isinstance(content, dict) else [("@value", content)]:
        if name == "@value":
            element.text = _text(value)
        elif name == "@attributes":
            element.attrib = {key: text for key, x in value.items() if (text := _text(x))}
        else:
            for child in value if isinstance(value, list) else [value]:
                _filled(SubElement(element, name), child)
    return element


def _text(value: Any) -> str | None:
    """A time may be given in several zones."""
    value = value.get("locale") if isinstance(value, dict) else value
    return None if value is None else str(value)


def read_events(games: Element, selection: Selection) -> Iterator[dict[str, Any]]:
    """The matches of an F24 file, whose events are numbered through the whole file."""
    n_before = 0
    for game in games.iterfind("{*}Game"):
        events = game.findall("{*}Event")
        yield {
            **game.attrib,
            "feed": "F24",
            "match_date": game.get("game_date"),
            "kick_off_hour": game.get("game_date"),
            "updated_at": games.get("timestamp"),
            "teams": [
                {"id": game.get(f"{side}_team_id"), "name": game.get(f"{side}_team_name")}
                for side in ("home", "away")
            ],
            "n_events": len(events),
            "events": [
                {**event.attrib, "source_row": row, "qualifier": [q.attrib for q in event]}
                for row, event in enumerate(events, start=n_before + 1)
                if selection.keeps(event.get("type_id"), (q.get("qualifier_id") for q in event))
            ],
        }
        n_before += len(events)


def read_players(feed: Element) -> Iterator[dict[str, Any]]:
    """The players of an F7 or F40 file, with those who have since left a squad."""
    for player in feed.iterfind(".//{*}Team/{*}Player[@uID]"):
        stats = {stat.get("Type"): stat.text for stat in player.iterfind("{*}Stat")}
        yield {
            "playerId": player.attrib["uID"].removeprefix("p"),
            "knownName": player.findtext("{*}Name") or player.findtext("*/{*}Known"),
            "firstName": stats.get("first_name") or player.findtext("*/{*}First"),
            "lastName": stats.get("last_name") or player.findtext("*/{*}Last"),
            "position": player.findtext("{*}Position") or player.get("Position"),
            "foot": stats.get("preferred_foot"),
            "country": stats.get("country"),
            "birth_date": stats.get("birth_date"),
        }
