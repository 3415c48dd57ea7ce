"""Writes a match file from two team names, for the analyst to edit."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count
from math import inf
from pathlib import Path
from types import SimpleNamespace as Row

import yaml

from spotkick.identity.names import words_of
from spotkick.pages.plan.match_file import NEW, UNKNOWN
from spotkick.pages.plan.pasted import Pasted
from spotkick.pages.plan.pasted_squad import line_up, pasted_squad
from spotkick.pages.plan.squads import ids, is_stale
from spotkick.pages.shell import PageError
from spotkick.pages.shell.formats import day as in_words
from spotkick.pages.shell.published import Published

UNPLACED = "unplaced"
SQUAD_OPTIONS = ("--our-squad", "--their-squad")
HEADER = """\
# Drafted by spotkick from the squads on record. Edit it, then give it to `spotkick plan`.
#
# A player is a name, or settings: {name: Sam Lee, shirt: 9, foot: left}. One with no record is
# {new: Sam Lee}. Add `in_order: true` to a side whose players are listed in kicking order, and
# `standard: top_flight` or `standard: lower` to one whose standard the records have wrong.
"""


@dataclass(frozen=True)
class Draft:
    name: str
    text: str
    requests: list[str]  # for the squads that are lacking

    def path_in(self, folder: Path) -> Path:
        """A file that is free or holds this very draft. Any other may hold the user's edits."""
        names = (self.name if number == 1 else f"{self.name}-{number}" for number in count(1))
        return next(
            path
            for path in (folder / f"{name}.yml" for name in names)
            if not path.exists() or path.read_bytes() == self.text.encode()
        )


def draft_match(
    us: str,
    them: str,
    population: str | None,
    published: Published,
    today: date,
    pasted: Sequence[list[Pasted] | None] = (None, None),
) -> Draft:
    on_record = [team for team in (us, them) if not team.startswith(NEW)]
    seen = published.of(population).call("draft_squads", on_record) if on_record else []
    population = seen[0].population if seen else population
    squads, requests = [], []
    for team, lines, option in zip((us, them), pasted, SQUAD_OPTIONS, strict=True):
        own = [player for player in seen if player.given == team]
        if not (name := own[0].team if own else team.removeprefix(NEW).strip()):
            raise PageError(f"A team with no record needs a name, as in {NEW}Elm Rovers.")
        if lines:
            squads.append(pasted_squad(name, lines, published.of(population), team.startswith(NEW)))
            population = population or next(
                filter(None, (player.population for player in squads[-1].players)), None
            )
            continue
        is_only_a_list = own and all(p.is_listed and not p.last_started for p in own)
        if team == us and is_only_a_list:
            squads.append(_best_of(name, own, published))
        else:
            squads.append(_on_record(name, own, today))
        if not any(player.slot != UNPLACED for player in own) or len(squads[-1].players) < 11:
            requests.append(
                f"No present lineup of {name} is on record. Paste its squad into a text file, "
                f"a name a line, and add {option} FILE."
            )
    if squads[0].name == squads[1].name:
        raise PageError(f"--us and --them are both {squads[0].name}.")

    known = sorted({p.player_id for squad in squads for p in squad.players if p.player_id})
    needing_ids = set(ids(published.rows("needing_ids", players=known)))
    records = published.call("player_records", known) if known else []
    stale = {row.player_id for row in records if is_stale(row.last_seen, today)}

    def entry(player: Row) -> str:
        needs_id = player.player_id in needing_ids or not player.is_current
        named_by = "name" if player.player_id else "new"
        settings = {"id": player.player_id} if needs_id else {named_by: player.player_name}
        settings |= {"shirt": player.shirt} if player.shirt else {}
        if player.is_keeper and player.slot == "bench" and player.position != "goalkeeper":
            settings["keeper"] = True
        remarks = [
            player.player_name if needs_id else None,
            player.position,
            None if player.is_current else "from an earlier season",
            "NOT SEEN FOR TWO YEARS" if player.player_id in stale else None,
        ]
        return _flow(settings) + _comment(", ".join(filter(None, remarks)), before="  ")

    text = [HEADER, *([f"population: {population}"] if population else [])]
    for side, team, squad in zip(("us", "them"), (us, them), squads, strict=True):
        name = NEW * team.startswith(NEW) + squad.name
        keeper, pitch, bench = (
            [entry(player) for player in squad.players if player.slot == slot]
            for slot in ("keeper", "pitch", "bench")
        )
        text += ["", f"{side}:", _comment(squad.basis, before="  ")]
        text += [f"  name: {_flow([name])[1:-1]}", f"  keeper: {(keeper or [UNKNOWN])[0]}"]
        text += ["  players:", *(f"    - {line}" for line in (pitch + [UNKNOWN] * 10)[:10])]
        text += ["  bench:", *(f"    - {line}" for line in bench)]
    suffix = "-women" if population == "women" else ""
    stem = "-v-".join(_slug(squad.name) for squad in squads) + suffix
    return Draft(stem, "\n".join(text) + "\n", requests)


def _on_record(name: str, squad: list[Row], today: date) -> Row:
    """With no lineup, only those who took or faced a kick for it within the year are named."""
    seen = [Row(**vars(p)) for p in squad if p.slot == UNPLACED and p.last_seen_with_team]
    recent = [player for player in seen if (today - player.last_seen_with_team).days <= 366]
    players = [player for player in squad if player.slot != UNPLACED] + recent
    line_up(players, recent)
    return Row(name=name, players=players, basis=_basis(players))


def _best_of(name: str, squad: list[Row], published: Published) -> Row:
    """Ours is the side that the coach picks, and a list of the squad does not say who plays."""
    ranks = {
        (row.player_id, role == "keeper"): row.rank
        for role in ("taker", "keeper")
        for row in published.rows(f"from {role}_rankings where player_id in $own", own=ids(squad))
    }
    for player in squad:
        player.slot = "bench"
    line_up(squad, sorted(squad, key=lambda p: ranks.get((p.player_id, p.is_keeper), inf)))
    basis = "Not a real lineup: the listed squad, with its best keeper and takers on the pitch."
    return Row(name=name, players=squad, basis=basis)


def _basis(squad: list[Row]) -> str:
    on_pitch = [player for player in squad if player.slot != "bench"]
    starts = {player.last_started for player in on_pitch}
    if len(on_pitch) == 11 and len(starts) == 1 and (started := starts.pop()):
        return f"The eleven that started on {in_words(started)}, the latest lineup on record."
    if not squad:
        return "No present lineup is on record."
    if all(player.is_listed for player in squad):
        return "The listed squad, with those seen most lately on the pitch."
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
    return "-".join(words_of(name))[:30].strip("-") or "team"
