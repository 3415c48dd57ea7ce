"""Which spellings are one team. A name alone links nothing: "Milan" fits two clubs."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import combinations, product
from operator import attrgetter
from typing import NamedTuple

from spotkick.identity import weights
from spotkick.identity.agreement import is_same, is_same_minute, is_same_player
from spotkick.identity.inputs import Mention, Row, Team
from spotkick.identity.names import (
    ALIKE,
    AlikeNames,
    is_slip,
    likeness,
    name_of,
    team_key,
    words_of,
)
from spotkick.identity.rules import ruling
from spotkick.identity.search import Groups, grouped, meetings

_SQUAD_MARK = re.compile(r"(?i)\b(u-?\d\d|under \d\d|ii|iii|b|reserves|youth|academy|olympic)\b")
_WOMEN = re.compile(r"(?i)\b(women(.s)?|wnt)\b")
_GLUED = re.compile(r"\0([A-Z].+)|(.+[a-z)])\0")

type Votes = dict[tuple, set[Hashable]]  # for two spellings


class Use(NamedTuple):
    source: str
    population: str
    competition: str | None
    team: str  # as written


@dataclass(eq=False)
class Spelling:
    """The ways of writing a name that fold to the same words."""

    population: str
    key: str
    country: str | None
    uses: Counter[Use] = field(default_factory=Counter)
    shown: Counter[str] = field(default_factory=Counter)
    evidence: str | None = None


def identify_teams(
    rows: list[Row],
    mentions: list[Mention],
    countries: dict[str, str],
    alike: AlikeNames,
) -> dict[Spelling, Team]:
    """Gives each row and mention its teams. `countries` has the country for each of its names."""
    _part_glued(rows)
    taking = [(r.source.source, r.population, r.competition, r.team_spelling) for r in rows]
    facing = [(r.source.source, r.population, r.competition, r.opponent_spelling) for r in rows]
    named = [(m.source, m.population, m.competition, m.team) for m in mentions]
    counts = Counter([*taking, *facing, *dict.fromkeys(named)])
    uses = {use: n for each, n in counts.items() if (use := Use._make(each)).team}
    spelt = _spellings(uses, set(zip(taking, facing, strict=True)), countries).get
    sides = {row: (spelt(a), spelt(b)) for row, a, b in zip(rows, taking, facing, strict=True)}
    places = dict(zip(mentions, map(spelt, named), strict=True))

    groups = _linked(_shared_matches(sides, alike), _shared_players(places))
    teams: dict = {}
    for spelling in filter(None, map(spelt, uses)):
        if spelling not in teams:
            teams |= dict.fromkeys(groups[spelling], _team(groups[spelling]))
    nations = {team.name for team in teams.values() if team.country}
    for team in teams.values():
        team.name += " (club)" if team.name in nations and not team.country else ""
    for row, (own, other) in sides.items():
        row.team, row.opponent = teams.get(own), teams.get(other)
    for mention, place in places.items():
        mention.side = teams.get(place)
    return teams


def _part_glued(rows: list[Row]) -> None:
    """A scraper may run both sides' names together, as in "AyrBude" for Ayr's opponent."""
    for row in rows:
        team, both = row.team_spelling, row.opponent_spelling
        if team and both and team in both and (glued := _GLUED.fullmatch(both.replace(team, "\0"))):
            row.opponent_spelling = glued[1] or glued[2]
            if row.keeper_mention:
                row.keeper_mention.team = row.opponent_spelling


def _spellings(uses: dict[Use, int], fixtures: set, names: dict[str, str]) -> dict[tuple, Spelling]:
    countries = {"".join(words_of(name)): country for name, country in names.items()}
    contest = attrgetter("source", "population", "competition")
    entrants, rivals = grouped(uses, contest), defaultdict(set)
    for one, other in (map(Use._make, pair) for pair in fixtures if uses.keys() >= {*pair}):
        rivals[one].add(other.team)
        rivals[other].add(one.team)

    @cache
    def read(team: str) -> tuple[str | None, str]:
        bare = words_of(_WOMEN.sub("", _SQUAD_MARK.sub("", team)))
        return countries.get("".join(bare)), " ".join(words_of(team.replace(" Utd", " United")))

    def is_club(use: Use) -> bool:
        """A club may bear a country's name. It meets only clubs, in a competition of clubs."""
        are_nations = [
            bool(read(other.team)[0]) for other in entrants[contest(use)] if other != use
        ]
        meets_clubs = rivals[use] and not any(read(rival)[0] for rival in rivals[use])
        is_told = use.competition or len(rivals[use]) > 1
        return bool(meets_clubs and is_told) and sum(are_nations) < len(are_nations) / 5

    spellings: dict[Hashable, Spelling] = {}
    for use, n in uses.items():
        team = use.team
        country = read(team)[0] if read(team)[0] and not is_club(use) else None
        shown = country if country and not _SQUAD_MARK.search(team) else team
        key = use.population, read(shown)[1] or team, country
        spelling = spellings.get(key) or spellings.setdefault(key, Spelling(*key))
        spelling.uses[use] = n
        spelling.shown[shown] += n
    return {use: spelling for spelling in spellings.values() for use in spelling.uses}


def _shared_matches(sides: dict[Row, tuple], alike: AlikeNames) -> Votes:
    """Two sources that describe one kick, or one side's match, name the same teams."""

    def keys(row: Row, seeks: bool = False) -> list[Hashable]:
        names, is_faced = row.taker.names if row.taker else (), bool(row.keeper and row.match_date)
        found: list[Hashable] = [*product(alike.around(names) if seeks else names, row.seasons)]
        return found + [(row.keeper and row.keeper.names, row.match_date)] * is_faced

    votes: Votes = defaultdict(set)
    played = (row for row in sides if any(sides[row]) and row.kick_type != "training")
    sources = [*grouped(played, lambda row: row.source).values()]
    for a, b in meetings(sources, keys, partial(keys, seeks=True), most=100):
        (team, opponent), (its_team, its_opponent) = sides[a], sides[b]
        is_across = (team and team is its_opponent) or (opponent and opponent is its_team)
        if (is_one_match := is_same(a.match_date, b.match_date)) is None:
            is_one_kick = opponent is its_opponent and is_same_minute(a, b)
            is_one_match = is_one_kick or is_same_player(a.keeper, b.keeper)
        if is_one_match and not is_across and ruling(a.source, b.source) is not False:
            for pair in ((team, its_team), (opponent, its_opponent)):
                votes[pair].add((a.source, a.source_match_id or a.match_date or a.season_year))
    return votes


def _shared_players(places: dict[Mention, Spelling | None]) -> Votes:
    """A player who is at both in one season counts twice."""
    named = grouped((m for m in places if m.player_name), lambda m: name_of(m.player_name).key)
    votes: Votes = defaultdict(set)
    for name, own in named.items():
        if own[0].source != own[-1].source:
            seen = {(m.source, m.season_year, places[m]) for m in own}
            pairs = combinations(seen if len(seen) < 100 else (), 2)
            for (source, year, a), (other, its_year, b) in pairs:
                if source != other and a is not b:
                    votes[a, b] |= {name, (name, year) if year == its_year else name}
    return votes


def _linked(matches: Votes, players: Votes) -> Groups[Spelling]:
    edges = []
    for a, b in {*matches, *players, *(pair[::-1] for pair in (*matches, *players))}:
        if not (a and b and a.key < b.key and a.population == b.population):
            continue
        n_matches, n_players = (len(v[a, b] | v[b, a]) for v in (matches, players))
        names, is_respelt = weights.UNLIKE_TEAMS, False
        if a.country == b.country and _SQUAD_MARK.findall(a.key) == _SQUAD_MARK.findall(b.key):
            is_respelt = is_slip(a.key, b.key, 6)
            if team_key(a.key) == team_key(b.key):
                names, is_respelt = weights.SAME_TEAM_NAME, n_matches > 0
            elif is_respelt or likeness((*a.key.split(),), (*b.key.split(),)) > ALIKE:
                names = weights.ALIKE_TEAMS
        # Each player also has a country and may have moved, so players link only alike names.
        log_odds = names.log_odds + n_matches * weights.EACH_MATCH
        log_odds += n_players * weights.EACH_PLAYER * (names != weights.UNLIKE_TEAMS)
        if log_odds > 0:
            grounds = f"the same side in {n_matches} match(es)" if n_matches else "shared players"
            order = -n_matches, -log_odds, a.key, b.key
            edges.append((order, a, b, is_respelt, f"{names.words}, {grounds}"))

    groups = Groups[Spelling]()
    for _, a, b, is_respelt, evidence in sorted(edges, key=lambda edge: edge[0]):
        # Two names in one source are two teams, unless another shows one to be a slip.
        if (is_respelt or not _sources(groups[a]) & _sources(groups[b])) and groups.join(a, b):
            a.evidence, b.evidence = a.evidence or evidence, b.evidence or evidence
    return groups


def _sources(spellings: list[Spelling]) -> set[str]:
    return {use.source for spelling in spellings for use in spelling.uses}


def _team(spellings: list[Spelling]) -> Team:
    head = max(spellings, key=lambda s: (bool(s.country), s.uses.total(), s.key))
    name, played = max(head.shown, key=lambda text: (head.shown[text], text)), Counter[str]()
    for use, n in (entry for spelling in spellings for entry in spelling.uses.items()):
        played[use.competition or ""] += n
    words = tuple(team_key(_SQUAD_MARK.sub("", name).strip() or name).split("-"))
    competitions = sorted(filter(None, played), key=lambda each: (-played[each], each))
    is_senior, sources = not _SQUAD_MARK.search(name), _sources(spellings)
    return Team(name, words, head.country, is_senior, sources, competitions, played.total())
