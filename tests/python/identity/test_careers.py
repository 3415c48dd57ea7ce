"""What two careers say of being one player's."""

from dataclasses import MISSING, fields

import pytest

from spotkick.identity import weights
from spotkick.identity.careers import Career, career_clues
from spotkick.identity.inputs import Mention, Team


def team(name, league="League", country=None, source="a", n_kicks=50):
    words = tuple(name.lower().removesuffix(" u21").split())
    return Team(name, words, country, "U21" not in name, {source}, [league], n_kicks)


AYR, BUDE, CORK, PAU = team("Ayr"), team("Bude"), team("Cork"), team("Pau", "Ligue")
SPAIN, MALI = (team(name, country=name) for name in ("Spain", "Mali"))


def at(side, *years, **facts):
    blank = dict.fromkeys(field.name for field in fields(Mention) if field.default is MISSING)
    counts = {"right_lead": 0, "n_mentions": 1, "n_in_goal": 0, "n_outfield": 1, "role": "squad"}
    return [Mention(**blank | counts | facts | {"season_year": year}, side=side) for year in years]


CASES = {
    "one club": (at(AYR, 2019), at(AYR, 2021), [weights.SAME_TEAM]),
    "its second team": (at(AYR, 2019), at(team("Ayr U21"), 2019), [weights.SAME_TEAM]),
    "one shirt": (at(AYR, 2019, shirt=9), at(AYR, 2020, shirt=9), [weights.SAME_SHIRT]),
    "a move": (at(AYR, 2019), at(BUDE, 2020), [weights.SAME_LEAGUE]),
    "a move in January": (at(AYR, 2019), at(PAU, 2019), [weights.ABROAD, weights.ONE_SEASON]),
    "away and back in January": (
        at(AYR, 2014, 2015, 2017, 2018),
        at(PAU, 2015, 2016, 2017),
        [weights.ABROAD, weights.ONE_SEASON],
    ),
    "a loan": (at(AYR, 2018, 2019, 2020), at(PAU, 2019), [weights.ABROAD, weights.MID_SPELL]),
    "two countries at once": (
        at(AYR, 2017, 2018, 2019, 2020),
        at(PAU, 2018, 2019),
        [weights.ABROAD, weights.TWO_COUNTRIES],
    ),
    "perhaps his own club, as another source calls it": (
        at(AYR, 2017, 2018, 2019, 2020),
        at(team("Honest Men", "Championship", source="b"), 2018, 2019),
        [weights.ABROAD, weights.MID_SPELL],
    ),
    "a third club": (
        at(AYR, 2019) + at(BUDE, 2019),
        at(CORK, 2019),
        [weights.SAME_LEAGUE, weights.CROWDED_SEASON],
    ),
    "a club and a country": (at(AYR, 2019), at(SPAIN, 2019), [weights.CLUB_AND_COUNTRY]),
    "two nations": (at(SPAIN, 2020), at(MALI, 2022), [weights.TWO_NATIONS, weights.OTHER_COUNTRY]),
    "another nation as a boy": (
        at(team("Spain U21", country="Spain"), 2018),
        at(MALI, 2022),
        [weights.OTHER_COUNTRY],
    ),
    "a country that split": (at(team("USSR", country="Soviet Union"), 1990), at(SPAIN, 1994), []),
    "years apart": (at(None, 2001, 2004), at(None, 2013), [weights.YEARS_APART[9]]),
    "too long": (at(None, 1990, 2003), at(None, 2005, 2018), [weights.TOO_LONG]),
    "a keeper and a forward": (
        at(None, None, n_in_goal=1, n_outfield=0),
        at(None, None),
        [weights.ONE_KEEPER],
    ),
    "a keeper who takes them": (at(None, None, n_in_goal=9, n_outfield=6), at(None, None), []),
    "a row with its teams crossed": (at(AYR, 2019), at(BUDE, 2019, is_crossed=True), []),
}


@pytest.mark.parametrize("case", CASES)
def test_clues(case):
    a, b, expected = CASES[case]
    assert career_clues(Career(a), Career(b)) == career_clues(Career(b), Career(a)) == expected
