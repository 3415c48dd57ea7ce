"""What the warehouse lacks on each player, and names that deserve a second look."""

from collections import Counter
from types import SimpleNamespace as Row

from spotkick.pages.plan.squads import Side

FEW_KICKS = 5


def gaps(side: Side, needs_directions: bool) -> dict[str, list[str]]:
    """Names under each gap. Feet, shots and dives matter only for the side being scouted."""
    takers = [player for player in side.takers if not player.is_new]
    keepers = [player for player in side.keepers if not player.is_new]
    found = {
        "New, with no record": [p for p in side.everyone if p.is_new and not p.is_unnamed],
        "Not seen for two years": [p for p in side.everyone if p.is_stale],
        "Never seen taking one": [p for p in takers if p.kicks_taken == 0],
        f"Under {FEW_KICKS} kicks taken": [p for p in takers if 0 < p.kicks_taken < FEW_KICKS],
        "Never seen facing one": [p for p in keepers if p.kicks_faced == 0],
        f"Under {FEW_KICKS} kicks faced": [p for p in keepers if 0 < p.kicks_faced < FEW_KICKS],
    }
    if needs_directions:
        found |= {
            "Foot unknown": [p for p in side.takers if not p.foot and not p.is_unnamed],
            "No shot directions": [p for p in takers if p.kicks_taken and not _shots_seen(p)],
            "No dives seen": [p for p in keepers if p.dives_seen == 0],
        }
    return _named(found) | doubts(side)


def doubts(side: Side) -> dict[str, list[str]]:
    """The gaps that no panel shows: where a record may be the wrong player's."""
    known = [player for player in side.everyone if not player.is_new]
    keepers = [player for player in known if player in side.keepers]
    found = {
        "In goal, but not a keeper on record": [p for p in keepers if not p.is_keeper],
        "Outfield, but a keeper on record": [p for p in known if p.is_keeper and p not in keepers],
        "Record may mix namesakes or be split": [p for p in known if p.identity_doubt],
    }
    read_as = [
        f"{player.given} = {player.player_name}"
        for player in known
        if side.team and player.given not in (player.player_name, player.player_id)
    ]
    return _named(found) | second_looks(side) | ({"Read as": read_as} if read_as else {})


def _named(found: dict[str, list[Row]]) -> dict[str, list[str]]:
    return {gap: [player.player_name for player in own] for gap, own in found.items() if own}


def second_looks(side: Side) -> dict[str, list[str]]:
    """Those named who seem not to belong to the side, and so may be the wrong players."""
    players = [p for p in side.everyone if not p.is_new and p.given != p.player_id]
    if not side.team:
        gap, strangers = "Taken to be", players
    elif any(player.is_in_squad for player in side.everyone):
        gap = "Not in the latest squad"
        strangers = [player for player in players if player.is_in_squad is False]
    else:
        gap, team = "Last seen elsewhere", _usual_team(players)
        strangers = [player for player in players if team and player.last_team not in (team, None)]
    return {gap: [_with_last_team(player) for player in strangers]} if strangers else {}


def _shots_seen(player: Row) -> int:
    return player.shots_left + player.shots_centre + player.shots_right


def _usual_team(players: list[Row]) -> str | None:
    """The team that most were last seen with. A national side has none."""
    teams = Counter(player.last_team for player in players if player.last_team)
    return next((team for team, n in teams.most_common(1) if 2 * n > max(teams.total(), 2)), None)


def _with_last_team(player: Row) -> str:
    last_seen = " ".join(filter(None, [player.last_team, player.last_season]))
    return f"{player.player_name} ({last_seen})" if last_seen else player.player_name
