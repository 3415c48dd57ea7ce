"""What speaks for and against two careers being one player's, their names apart."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from spotkick.identity import weights
from spotkick.identity.inputs import Mention, Team
from spotkick.identity.names import ALIKE, likeness
from spotkick.identity.weights import Clue

type Years = int  # a bit for each season

# Their players also played for other countries.
FORMER_COUNTRIES = {
    *("Czechoslovakia", "East Germany", "Great Britain", "West Germany"),
    *("Serbia and Montenegro", "Soviet Union", "Yugoslavia"),
}
LONGEST_CAREER = 25
MINOR_CLUB, LEADING_CLUB = 20, 100  # kicks on record


class Career:
    def __init__(self, mentions: Iterable[Mention]) -> None:
        self.spells: dict[Team, Years] = {}
        self.shirts, self.countries, self.nations = set(), set(), set()
        self.years, self.born_from, self.born_by = 0, 0, 9999
        positions: dict[str, int] = {}
        in_goal = outfield = right_lead = self.n_taken = 0
        for m in mentions:
            self.years |= (year := 1 << m.season_year % 1800 if m.season_year else 0)
            if (team := m.side) and not m.is_crossed:
                self.spells[team] = self.spells.get(team, 0) | year
                if team.country and team.country not in FORMER_COUNTRIES:
                    self.countries.add(team.country)
                    self.nations.update([team.country] * team.is_senior)
            if m.nationality:
                self.countries.add(m.nationality)
            if m.shirt:
                self.shirts.add((m.side, m.shirt))
            if m.position:
                positions[m.position] = positions.get(m.position, 0) + m.n_mentions
            if m.earliest_birth_year:
                self.born_from = max(self.born_from, m.earliest_birth_year)
                self.born_by = min(self.born_by, m.birth_year or 9999)
            in_goal += m.n_in_goal
            outfield += max(m.n_outfield, m.role == "taker")
            self.n_taken += m.n_outfield if m.role == "taker" else 0
            right_lead += m.right_lead
        self.foot = "right" if right_lead > 3 else "left" if right_lead < -3 else None
        self.standing = max([team.n_kicks for team in self.spells if not team.country], default=0)
        self.position = max(sorted(positions), key=positions.__getitem__, default=None)
        # A few keepers are their club's taker, and now and then a forward goes in goal.
        if not positions and max(in_goal, outfield) > 2 * min(in_goal, outfield):
            self.position = "goalkeeper" if in_goal > outfield else "outfield"


@lru_cache(maxsize=2**16)
def is_one_club(a: Team, b: Team) -> bool:
    """It may be its second team, or a spelling that nothing linked."""
    if a is b or a.country or b.country or set(a.words).isdisjoint(b.words):
        return a is b or (a.country is not None and a.country == b.country)
    return likeness(a.words, b.words) > ALIKE


def career_clues(a: Career, b: Career) -> list[Clue]:
    clues = _of_teams(a, b)
    if a.nations and b.nations and a.nations.isdisjoint(b.nations):
        clues.append(weights.TWO_NATIONS)
    if (apart := _years_apart(a.years, b.years)) >= min(weights.YEARS_APART):
        clues.append(_graded(weights.YEARS_APART, apart))
    if (years := a.years | b.years).bit_length() - _first(years) > LONGEST_CAREER:
        clues.append(weights.TOO_LONG)
    if a.countries and b.countries:
        clues.append(weights.SAME_COUNTRY if a.countries & b.countries else weights.OTHER_COUNTRY)
    if a.position and b.position and "goalkeeper" in (a.position, b.position):
        clues.append(weights.BOTH_KEEPERS if a.position == b.position else weights.ONE_KEEPER)
    elif a.position == b.position not in (None, "outfield"):
        clues.append(weights.SAME_POSITION)
    elif {a.position, b.position} == {"defender", "forward"}:
        clues.append(weights.FAR_POSITION)
    if (n_taken := min(a.n_taken, b.n_taken)) >= min(weights.REGULARS):
        clues.append(_graded(weights.REGULARS, n_taken))
    if 0 < min(a.standing, b.standing) < MINOR_CLUB and max(a.standing, b.standing) > LEADING_CLUB:
        clues.append(weights.OTHER_STANDING)
    if a.foot and b.foot and "left" in (a.foot, b.foot):
        clues.append(weights.BOTH_LEFT_FOOTED if a.foot == b.foot else weights.OTHER_FOOT)
    return clues


def _graded(grades: dict[int, Clue], n: int) -> Clue:
    return grades[max(least for least in grades if least <= n)]


def _of_teams(a: Career, b: Career) -> list[Clue]:
    """The best that any two of their teams say, and the worst of any season that they share."""
    best, worst = [], []
    for (x, at_x), (y, at_y) in product(a.spells.items(), b.spells.items()):
        if is_one_club(x, y):
            now = weights.SAME_SHIRT if a.shirts & b.shirts else weights.SAME_TEAM
            best.append(weights.SAME_TEAM_LATER if _years_apart(at_x, at_y) > 3 else now)
        elif not (x.country or y.country):
            if (is_abroad := _is_abroad(x, y)) is not None:
                best.append(weights.ABROAD if is_abroad else weights.SAME_LEAGUE)
            if at_x & at_y and x not in b.spells and y not in a.spells:
                # In another source, it may be his own club under another name.
                is_sure = bool(is_abroad and x.sources & y.sources)
                worst.append(_of_two_clubs(at_x, at_y, a.spells | b.spells, is_sure))
    if not best and a.spells and b.spells and not (a.standing and b.standing):
        best += [weights.CLUB_AND_COUNTRY] if a.standing or b.standing else []
    return sorted(best)[-1:] + sorted(worst)[:1]


def _is_abroad(x: Team, y: Team) -> bool | None:
    """Clubs of one country each enter the other's usual competition, if only a cup."""
    if not (x.competitions and y.competitions):
        return None
    return x.competitions[0] not in y.competitions and y.competitions[0] not in x.competitions


def _of_two_clubs(ours: Years, theirs: Years, spells: dict[Team, Years], is_abroad: bool) -> Clue:
    """A move or a loan explains two clubs in a season, but hardly in the middle of a spell."""
    both, mid_spell = ours & theirs, (ours << 1 & ours >> 1) | (theirs << 1 & theirs >> 1)
    if is_abroad and (both & mid_spell).bit_count() > 1:
        return weights.TWO_COUNTRIES
    clubs = {t.words for t, years in spells.items() if years & both == both and not t.country}
    if len(clubs) > 2:
        return weights.CROWDED_SEASON
    return weights.MID_SPELL if both & mid_spell else weights.ONE_SEASON


def _first(years: Years) -> int:
    return (years & -years).bit_length()


def _years_apart(ours: Years, theirs: Years) -> int:
    """From the end of one span to the start of the other."""
    earlier, later = (ours, theirs) if ours < theirs else (theirs, ours)
    return max(_first(later) - earlier.bit_length(), 0) if earlier else 0
