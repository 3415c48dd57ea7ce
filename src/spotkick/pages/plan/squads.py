"""The match file's two squads, as the warehouse knows them."""

from collections import Counter
from datetime import date
from itertools import count
from types import SimpleNamespace as Row

from spotkick.pages.plan.match_file import NEW, Match, Squad, at_team
from spotkick.pages.shell.published import Published

DAYS_IN_TWO_YEARS = 730
# With a number, what `shootout_order` knows for an empty place.
UNNAMED = "Unnamed "


class Side:
    """A squad as rows of player_records, with the match file's settings applied."""

    def __init__(self, squad: Squad, records: list[Row], default_name: str, day: date) -> None:
        given_shirts = {player.shirt for player in squad.everyone}
        for player, record in zip(squad.everyone, records, strict=True):
            record.given, record.is_unnamed = player.argument, player.is_unnamed
            record.is_stale = is_stale(record.last_seen, day)
            record.foot = player.foot or record.foot
            record.is_keeper = record.is_keeper if player.keeper is None else player.keeper
            record.shirt = player.shirt or (None if record.shirt in given_shirts else record.shirt)
            if player is squad.keeper:
                self.keeper = record
        self.name = (squad.name or default_name).removeprefix(NEW)
        self.is_named = squad.name is not None
        self.is_new = squad.is_new  # marked as having no record
        # The team on record that the name was taken for, if any.
        teams = Counter(record.team for record in records if record.team)
        self.team: str | None = max(teams, key=teams.__getitem__, default=None)
        self.stated_standard, self.in_order = squad.standard, squad.in_order
        self.on_pitch, bench = records[: len(squad.on_pitch)], records[len(squad.on_pitch) :]
        self.bench = [player for player in bench if not player.is_keeper]
        self.bench_keepers = [player for player in bench if player.is_keeper]

    @property
    def name_on_record(self) -> str | None:
        return None if self.is_new else self.team or self.name

    @property
    def takers(self) -> list[Row]:
        return [*self.on_pitch, *self.bench]

    @property
    def keepers(self) -> list[Row]:
        return [self.keeper, *self.bench_keepers]

    @property
    def everyone(self) -> list[Row]:
        return [*self.takers, *self.bench_keepers]

    @property
    def is_blank(self) -> bool:
        return all(player.is_unnamed for player in self.everyone)

    @property
    def has_no_record(self) -> bool:
        """Then only noise could put one of those on the pitch before another."""
        return all(player.is_new for player in self.on_pitch if player is not self.keeper)

    @property
    def last_seen(self) -> date | None:
        """When most of those on the pitch were last seen with this team."""
        days = sorted(filter(None, (player.last_seen_with_team for player in self.on_pitch)))
        return days[len(days) // 2] if days else None


def ids(players: list[Row]) -> list[str]:
    return [player.player_id for player in players]


def is_stale(last_seen: date | None, day: date) -> bool:
    return last_seen is not None and (day - last_seen).days > DAYS_IN_TWO_YEARS


def identify(match: Match, published: Published, day: date) -> tuple[Side, Side]:
    """Both squads in one call, so that one error names every doubtful player."""
    squads, numbers = (match.us, match.them), count(1)
    everyone = [(player, squad) for squad in squads for player in squad.everyone]
    listed = [
        f"{NEW}{UNNAMED}{next(numbers):02}" if player.is_unnamed else squad.argument_for(player)
        for player, squad in everyone
    ]
    for place, reading in enumerate(published.call("read_names", listed)):
        # Of thousands outside the team, someone has almost any surname.
        is_outsider = reading.is_at_team is False and reading.n_candidates
        name = everyone[place][0].argument
        if is_outsider and not reading.is_full_name and "@" not in name:
            listed[place] = NEW + name
    records = published.call("player_records", listed)
    _add_near_misses(records, [squad for _, squad in everyone], published)
    ours, theirs = records[: len(match.us.everyone)], records[len(match.us.everyone) :]
    return Side(match.us, ours, "Us", day), Side(match.them, theirs, "Them", day)


def _add_near_misses(records: list[Row], squads: list[Squad], published: Published) -> None:
    """Whom each newcomer may be after all, of those who are not in the match already."""
    names = {
        record.player_id: at_team(record.player_name, squad.name)
        for record, squad in zip(records, squads, strict=True)
        if record.is_new and not squad.is_new and not record.player_name.startswith(UNNAMED)
    }
    near, taken = {}, set(ids(records))
    if names:
        readings = published.of(records[0].population).call("read_names", [*names.values()])
        near = {new: reading.near_misses for new, reading in zip(names, readings, strict=True)}
    for record in records:
        others = near.get(record.player_id, [])
        record.near_misses = [x["label"] for x in others if x["player_id"] not in taken]
