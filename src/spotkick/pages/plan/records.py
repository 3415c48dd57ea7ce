"""Each player's own kicks, and their counts."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from types import SimpleNamespace as Row

from spotkick.pages.plan.published import Published

KICK_TYPES = ("in_play", "shootout", "training")
# The taker's, from his left to his right.
ZONES = ("left", "centre", "right")


@dataclass(frozen=True)
class Tally:
    """Outcomes are of the kicks in his record. One whose outcome is in doubt still shows a side."""

    kicks: int
    goals: int
    saves: int
    shots: dict[str, int]
    dives: dict[str, int]
    saves_by_zone: dict[str, int]


@dataclass(frozen=True)
class Record:
    """The kicks that a player took, or those that he faced, latest first."""

    kicks: list[Row]
    by_kick_type: dict[str, Tally]
    # Match kicks, or training kicks if he has no others.
    overall: Tally
    by_foot: dict[str, Tally]

    @property
    def main_kicks(self) -> list[Row]:
        return _main(self.kicks)

    @property
    def n_drawn(self) -> int:
        return sum(bool(kick.shot_zone) for kick in self.kicks)

    @property
    def training_kicks(self) -> list[Row]:
        return [kick for kick in self.kicks if kick.kick_type == "training"]

    @property
    def match_kicks(self) -> list[Row]:
        return [kick for kick in self.kicks if kick.kick_type != "training"]


def read_records(
    published: Published, players: list[str], population: str
) -> dict[str, dict[str, Record]]:
    """By role, `taker` or `keeper`, and then by player."""
    kicks: dict[str, dict[str, list[Row]]] = {
        role: {player: [] for player in players} for role in ("taker", "keeper")
    }
    for kick in published.query("kicks", players, population):
        kicks[kick.role][kick.player_id].append(kick)
    return {
        role: {player: _record(own) for player, own in by_player.items()}
        for role, by_player in kicks.items()
    }


def _main(kicks: list[Row]) -> list[Row]:
    return [kick for kick in kicks if kick.kick_type != "training"] or kicks


def _record(kicks: list[Row]) -> Record:
    main = _main(kicks)
    return Record(
        kicks=kicks,
        by_kick_type={
            kind: _tally([kick for kick in kicks if kick.kick_type == kind]) for kind in KICK_TYPES
        },
        overall=_tally(main),
        by_foot={
            foot or "unknown": _tally([kick for kick in main if kick.taker_foot == foot])
            for foot in ("right", "left", None)
        },
    )


def _tally(kicks: list[Row]) -> Tally:
    trusted = [kick for kick in kicks if kick.is_in_record]
    saves = [kick for kick in trusted if kick.outcome == "saved"]
    return Tally(
        kicks=len(trusted),
        goals=sum(kick.is_goal for kick in trusted),
        saves=len(saves),
        shots=_by_zone(kick.shot_zone for kick in kicks),
        dives=_by_zone(kick.dive_zone for kick in kicks),
        saves_by_zone=_by_zone(kick.shot_zone for kick in saves),
    )


def _by_zone(zones: Iterable[str | None]) -> dict[str, int]:
    counts = Counter(zones)
    return {zone: counts[zone] for zone in ZONES}
