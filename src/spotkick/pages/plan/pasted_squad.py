"""Finds a pasted squad's players in the warehouse, and puts eleven of them on the pitch."""

from collections import Counter
from types import SimpleNamespace as Row

from spotkick.pages.plan.match_file import MAX_BENCH, at_team
from spotkick.pages.plan.pasted import Pasted
from spotkick.pages.shell import PageError
from spotkick.pages.shell.published import Published

AS_PASTED = "As pasted."
BY_KICKS = "As pasted. It gives no eleven, so those with most kicks are on the pitch."
NEWCOMER = Row(player_id=None, is_keeper=False, position=None, kicks_taken=0, population=None)


def line_up(squad: list[Row], hopefuls: list[Row]) -> None:
    """Gives the places that are free in a squad's eleven to the first of its hopefuls."""
    for player in hopefuls:
        slot, n_places = ("keeper", 1) if player.is_keeper else ("pitch", 10)
        player.slot = slot if sum(x.slot == slot for x in squad) < n_places else "bench"


def pasted_squad(name: str, pasted: list[Pasted], published: Published, is_new: bool) -> Row:
    """`is_new` says that the side has no record, so that no name of it is looked up.

    Its `players` have the columns of `draft_squads`. One with no record has no `player_id`.
    """
    records = [NEWCOMER] * len(pasted) if is_new else _looked_up(name, pasted, published)
    players = [_as_pasted(line, record) for line, record in zip(pasted, records, strict=True)]
    shirts = Counter(player.shirt for player in players if player.shirt)
    if shared := [shirt for shirt in shirts if shirts[shirt] > 1]:
        both = " and ".join([p.player_name for p in players if p.shirt == shared[0]][:2])
        raise PageError(f"In {name}'s squad, {both} both have shirt {shared[0]}.")
    who = Counter(player.player_id or player.player_name for player in players)
    if twice := [p.player_name for p in players if who[p.player_id or p.player_name] > 1]:
        raise PageError(f"{name}'s squad lists {twice[0]} twice. Give each his full name.")
    starters = [p for p, line in zip(players, pasted, strict=True) if not line.is_on_bench]
    if len(starters) >= 11 and not any(player.is_keeper for player in starters):
        # A team sheet starts with him.
        unproven = [p for p in starters if p.shirt == 1] or starters[:1]
        unproven[0].is_keeper = unproven[0].position is None

    is_team_sheet = len(starters) <= 11 or not (
        any(line.is_by_position for line in pasted)
        or sum(player.is_keeper for player in starters[:11]) != 1
        or [p.shirt for p in starters[:12]] == list(range(1, 13))
    )
    if not is_team_sheet:
        starters.sort(key=lambda player: -(not player.is_keeper) * player.kicks_taken)
    line_up(players, starters)
    if sum(player.slot == "bench" for player in players) > MAX_BENCH:
        raise PageError(f"{name}'s bench holds at most {MAX_BENCH}. Mark the keeper with (GK).")
    return Row(name=name, players=players, basis=AS_PASTED if is_team_sheet else BY_KICKS)


def _looked_up(team: str, pasted: list[Pasted], published: Published) -> list[Row]:
    """Only a full name can mean someone who is not on record with the team."""
    names = [at_team(line.name, team) for line in pasted]
    found = [
        reading.player_id if reading.is_at_team or reading.is_full_name else None
        for reading in published.call("read_names", names)
    ]
    known = sorted(set(filter(None, found)))
    rows = published.rows("from players where player_id in $known", known=known)
    sizes = Counter(row.population for row in rows)
    population = published.population or max(sizes, key=sizes.__getitem__, default=None)
    known = [row.player_id for row in rows if row.population == population]
    records = {r.player_id: r for r in (published.call("player_records", known) if known else [])}
    return [records.get(player_id, NEWCOMER) for player_id in found]


def _as_pasted(line: Pasted, record: Row) -> Row:
    own = {"shirt": line.shirt, "slot": "bench", "is_current": True}
    own["is_keeper"] = record.is_keeper or line.is_keeper
    return Row(**({"player_name": line.name} | vars(record) | own))
