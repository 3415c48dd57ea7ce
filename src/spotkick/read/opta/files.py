"""Tells from its content which feed a file is, and reads it or says why it cannot be."""

import json
import re
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from pydantic import ValidationError

from spotkick.read.decoding import UnreadableError
from spotkick.read.opta import f_feeds, ma_feeds
from spotkick.read.opta.contents import Contents, Selection

# A match is 1 or 2 MB.
MOST_MEGABYTES = 50
SUFFIXES = (".xml", ".json")
FEED_MARKS = re.compile(r'<(Games|SoccerFeed|matchInfo)\b|"(matchInfo|Games)"')
HEAD_BYTES = 4096
NOT_A_FEED = "is not Opta's F24, F7, F40, MA3 or MA1. Move it out of opta/."


def read_file(path: Path, selection: Selection) -> Contents:
    """An `error` follows the file's name in a sentence."""
    try:
        return _read(path, selection)
    except UnreadableError as error:
        return Contents(error=str(error))
    except OSError as error:
        return Contents(error=f"cannot be read: {error.strerror}.")


def _read(path: Path, selection: Selection) -> Contents:
    with path.open("rb") as file:
        # Enough to see ASCII marks, whatever the encoding.
        head = file.read(HEAD_BYTES).decode("ascii", errors="ignore").replace("\0", "").strip()
    if path.suffix.lower() not in SUFFIXES and not FEED_MARKS.search(head):
        return Contents()  # Notes, manuals and the like.
    if not head:
        raise UnreadableError("is empty. Fetch it again or remove it.")
    if path.stat().st_size > MOST_MEGABYTES * 1e6:
        raise UnreadableError(f"is over {MOST_MEGABYTES} MB. Give a file a match.")

    try:
        parts = (_read_xml if head[0] == "<" else _read_json)(path.read_bytes(), selection)
    except (AttributeError, TypeError, RecursionError):
        # Something has a feed's name and another shape, such as a list for an object.
        raise UnreadableError(NOT_A_FEED) from None
    try:
        return Contents.model_validate(parts)
    except ValidationError as error:
        raise UnreadableError(_describe(error, parts)) from None


def _read_xml(content: bytes, selection: Selection) -> dict[str, Any]:
    try:
        # ElementTree loads no outside entity or DTD, and Expat limits how far inner ones expand.
        root = ElementTree.fromstring(content.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise UnreadableError(_damaged("XML", error)) from None
    if root.tag.rpartition("}")[2] in f_feeds.ROOTS:
        return _read_f_feeds([root], selection)
    return _read_ma_feed(ma_feeds.as_json(root), selection)


def _read_json(content: bytes, selection: Selection) -> dict[str, Any]:
    try:
        document = json.loads(content)
    except ValueError as error:
        raise UnreadableError(_damaged("JSON", error)) from None
    if roots := f_feeds.roots_in(document):
        return _read_f_feeds(roots, selection)
    return _read_ma_feed(document, selection)


def _read_f_feeds(roots: list[ElementTree.Element], selection: Selection) -> dict[str, Any]:
    if any(root.tag.endswith("Games") and root.find("{*}Game") is None for root in roots):
        raise UnreadableError(NOT_A_FEED)
    return {
        "matches": [match for root in roots for match in f_feeds.read_events(root, selection)],
        "players": [player for root in roots for player in f_feeds.read_players(root)],
    }


def _read_ma_feed(document: Any, selection: Selection) -> dict[str, Any]:
    matches = ma_feeds.matches_in(document)
    if not matches:
        raise UnreadableError(NOT_A_FEED)
    return {
        "matches": list(ma_feeds.read_events(matches, selection)),
        "players": list(ma_feeds.read_players(matches)),
    }


def _damaged(language: str, error: Exception) -> str:
    return f"is cut off, or is not plain {language} ({error}). Fetch it again or remove it."


def _describe(error: ValidationError, parts: dict[str, Any]) -> str:
    problem = error.errors()[0]
    if problem["type"] == "value_error":
        return f"has a fault: {problem['ctx']['error']}."
    place = ""
    match problem["loc"]:
        case ("matches", int(match), "events", int(event), *_):
            place = f" in event {parts['matches'][match]['events'][event]['source_row']}"
    field = ".".join(step for step in problem["loc"][-3:] if isinstance(step, str))
    return f"has a fault{place}, at {field.removeprefix('events.')}: {problem['msg'].lower()}."
