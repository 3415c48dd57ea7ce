"""What identity works on. The fields with no default are columns of the models that it reads."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import date

from spotkick.identity.names import Words
from spotkick.identity.weights import Clue


@dataclass(eq=False, slots=True)
class Source:
    source: str
    source_rank: int  # where sources hold the same kick, the first speaks for it
    is_feed: bool
    lists_both_kinds: bool
    log: str
    layout: str
    path: str
    same_as: list[str]  # the starts of the paths that its mapping file rules on
    separate_from: list[str]


@dataclass(eq=False, slots=True)
class Team:
    name: str
    words: Words  # of its club or country: none says that it is a youth or reserve side
    country: str | None
    is_senior: bool
    sources: set[str]
    competitions: list[str]  # the commonest first
    n_kicks: int


@dataclass(eq=False, slots=True)
class Mention:
    """One way in which a source names a player, in one role, team and season."""

    mention: int
    source: str
    provider_rank: int
    folder: str | None  # of a sheet
    population: str
    role: str
    source_player_id: str | None
    player_name: str  # empty where the source gives only an id
    full_name: str | None
    team: str | None
    competition: str | None
    season_year: int | None
    position: str | None
    nationality: str | None
    shirt: int | None
    birth_year: int | None
    earliest_birth_year: int | None
    right_lead: int
    n_mentions: int
    n_in_goal: int
    n_outfield: int
    is_crossed: bool
    side: Team | None = None


@dataclass(eq=False, slots=True)
class Record:
    """What is surely one player: a source's id, or a bare name at one team."""

    id: str
    population: str
    number: str | None = None
    mentions: list[Mention] = field(default_factory=list)
    names: tuple[Words, ...] = ()
    own_ids: dict[str, str] = field(default_factory=dict)  # by the series in which he has only one
    stray_from: "Record | None" = None  # whose id, or whose name, the sheet gave it
    sides: dict[Hashable, Team] = field(default_factory=dict)  # by day, or else by match
    # With another record: a clue that stands alone, or the matches in which they share a kick.
    ties: "dict[Record, Clue | set[Hashable]]" = field(default_factory=dict)

    @property
    def has_borrowed_id(self) -> bool:
        """A sheet's id that is itself a warehouse's, as in one that the live page saved."""
        return f":{self.population}:" in (self.number or "")


@dataclass(eq=False, slots=True)
class Row:
    """One source's account of one kick. `node` numbers them, the preferred source's first."""

    node: int
    source: Source
    population: str
    source_match_id: str | None
    kick_number: int
    match_date: date | None
    competition: str | None
    season_year: int | None
    seasons: tuple[str, ...]  # of which two rows of one season share one
    kick_type: str
    is_kind_unknown: bool
    outcome: str | None
    is_goal: bool | None
    minute: int | None
    team_spelling: str | None
    opponent_spelling: str | None
    taker_mention: Mention | None
    keeper_mention: Mention | None
    foot: str | None
    shot_zone: str | None
    dive_zone: str | None
    x_m: float | None
    taker: Record | None = None
    keeper: Record | None = None
    team: Team | None = None
    opponent: Team | None = None
    is_drill: bool = False
    turn: int = 0  # among its side's kicks of that kind in the match
    n_turns: int = 1
