"""Each player's own kicks, and their counts."""

from types import SimpleNamespace as Row

KICK_TYPES = ("in_play", "shootout", "training")
# The taker's, from his left to his right.
ZONES = ("left", "centre", "right")


def read_records(kicks: list[Row], role: str, players: list[str]) -> dict[str, Row]:
    """By player, the kicks that he took, or those that he faced, latest first."""
    return {
        player: _record([kick for kick in kicks if (kick.role, kick.player_id) == (role, player)])
        for player in players
    }


def in_training(kicks: list[Row]) -> list[Row]:
    return [kick for kick in kicks if kick.kick_type == "training"]


def in_matches(kicks: list[Row]) -> list[Row]:
    return [kick for kick in kicks if kick.kick_type != "training"]


def main_kicks(kicks: list[Row]) -> list[Row]:
    return in_matches(kicks) or kicks


def _record(kicks: list[Row]) -> Row:
    main = main_kicks(kicks)
    return Row(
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


def _tally(kicks: list[Row]) -> Row:
    """Outcomes are of the kicks in his record. One whose outcome is in doubt still shows a side."""
    trusted = [kick for kick in kicks if kick.is_in_record]
    saves = [kick for kick in trusted if kick.outcome == "saved"]
    return Row(
        kicks=len(trusted),
        goals=sum(kick.is_goal for kick in trusted),
        saves=len(saves),
        shots={zone: sum(kick.shot_zone == zone for kick in kicks) for zone in ZONES},
        dives={zone: sum(kick.dive_zone == zone for kick in kicks) for zone in ZONES},
        saves_by_zone={zone: sum(kick.shot_zone == zone for kick in saves) for zone in ZONES},
    )
