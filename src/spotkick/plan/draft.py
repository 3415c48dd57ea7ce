"""Writes a match file from two team names, for the analyst to edit."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date
from itertools import count
from pathlib import Path
from types import SimpleNamespace as Row

import yaml

from spotkick.plan import PlanError
from spotkick.plan.match_file import UNKNOWN
from spotkick.plan.published import Published
from spotkick.plan.squads import ids, is_stale
from spotkick.report.formats import day as in_words

NEW = "new:"
HEADER = """\
# Drafted by spotkick from the squads on record. Edit it, then give it to `spotkick plan`.
#
# A player is a name, or settings: {name: Sam Lee, shirt: 9, foot: left}. One with no record is
# {new: Sam Lee}. Add `in_order: true` to a side whose players are listed in kicking order.
"""


@dataclass(frozen=True)
class Draft:
    name: str
    text: str

    def path_in(self, folder: Path) -> Path:
        """A file that is free or holds this very draft. Any other may hold the user's edits."""
        names = (self.name if number == 1 else f"{self.name}-{number}" for number in count(1))
        return next(
            path
            for path in (folder / f"{name}.yml" for name in names)
            if not path.exists() or path.read_bytes() == self.text.encode()
        )


def draft_match(
    us: str, them: str, population: str | None, published: Published, today: date
) -> Draft:
    on_record = [team for team in (us, them) if not team.startswith(NEW)]
    players = published.call("draft_squads", on_record, population=population) if on_record else []
    squads = [[player for player in players if player.given == team] for team in (us, them)]
    names = [
        squad[0].team if squad else team.removeprefix(NEW).strip()
        for team, squad in zip((us, them), squads, strict=True)
    ]
    if not all(names):
        raise PlanError(f"A team with no record needs a name, as in {NEW}Elm Rovers.")
    if names[0] == names[1]:
        raise PlanError(f"--us and --them are both {names[0]}.")
    population = players[0].population if players else population
    needing_ids = set(ids(published.query("needing_ids", ids(players))))
    records = published.call("player_records", sorted(set(ids(players)))) if players else []
    stale = {row.player_id for row in records if is_stale(row.last_seen, today)}

    def entry(player: Row) -> str:
        needs_id = player.player_id in needing_ids or not player.is_current
        settings = {"id": player.player_id} if needs_id else {"name": player.player_name}
        settings |= {"shirt": player.shirt} if player.shirt else {}
        remarks = [
            player.player_name if needs_id else None,
            player.position,
            None if player.is_current else "from an earlier season",
            "NOT SEEN FOR TWO YEARS" if player.player_id in stale else None,
        ]
        return _flow(settings) + _comment(", ".join(filter(None, remarks)), before="  ")

    lines = [HEADER, *([f"population: {population}"] if population else [])]
    for side, name, squad in zip(("us", "them"), names, squads, strict=True):
        keeper, pitch, bench = (
            [entry(player) for player in squad if player.slot == slot]
            for slot in ("keeper", "pitch", "bench")
        )
        lines += ["", f"{side}:", _comment(_basis(squad), before="  ")]
        lines += [f"  name: {_flow([name])[1:-1]}", f"  keeper: {(keeper or [UNKNOWN])[0]}"]
        lines += ["  players:", *(f"    - {line}" for line in (pitch + [UNKNOWN] * 10)[:10])]
        lines += ["  bench:", *(f"    - {line}" for line in bench)]
    suffix = "-women" if population == "women" else ""
    return Draft("-v-".join(map(_slug, names)) + suffix, "\n".join(lines) + "\n")


def _basis(squad: list[Row]) -> str:
    on_pitch = [player for player in squad if player.slot != "bench"]
    starts = {player.last_started for player in on_pitch}
    if len(on_pitch) == 11 and len(starts) == 1 and (started := starts.pop()):
        return f"The eleven that started on {in_words(started)}, the latest lineup on record."
    if not squad:
        return "Nobody is on record."
    if all(player.is_listed for player in squad):
        return "The squad in players.csv, with those seen most lately on the pitch."
    return "Not a real lineup: these are the players seen most lately."


def _flow(value: object) -> str:
    return yaml.safe_dump(
        value, default_flow_style=True, allow_unicode=True, sort_keys=False, width=10_000
    ).strip()


def _comment(text: str, before: str) -> str:
    """A line break in a name must not end the comment."""
    one_line = "".join(letter if letter.isprintable() else " " for letter in text)
    return f"{before}# {one_line}" if text else ""


def _slug(name: str) -> str:
    letters = (c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[^\W_]+", "".join(letters).lower()))[:30].strip("-") or "team"
