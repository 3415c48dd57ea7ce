"""Every weight of evidence, in natural log-odds. They add up: 0 is evens, and 2.3 is ten to one.

Those marked * are estimated from real records by `benchmarks/identity/weights.py`. The others are
priors: the log of how often a thing is so for one, over how often it is for two.
"""

from typing import NamedTuple

from spotkick.identity.names import Likeness


class Clue(NamedTuple):
    log_odds: float
    words: str


class NameWeight(NamedTuple):
    if_common: float  # where one other player is expected to fit the name as well
    most: float
    words: str
    per_log_rarity: float = 0.7


# Verdicts. Above 0, players and teams are linked and kicks are unsure.
SURE = 4.6  # 99%: two rows are the same kick
THIN = 1.4  # 80%: a link between players below this is doubted
WORTH_A_DOUBT = -1.7  # 15%: so is one above this that was not made
EXCLUSIVE = -2.3  # 10%: two players below this are rivals for a third
NEVER = -99.0

# Two spellings are one team
SAME_TEAM_NAME = Clue(-0.5, "the same name")
ALIKE_TEAMS = Clue(-2, "alike names")
UNLIKE_TEAMS = Clue(-7, "unlike names")
EACH_MATCH, EACH_PLAYER = 2.5, 1.1

# Two rows of one match are one kick
IN_ONE_MATCH, IN_A_WHOLE_LIST = 1.0, 4.5
TAKERS = (-4.5, -2.0, -0.5, 3.0)  # by the first four grades of likeness
SAME_TURN, SAME_OUTCOME, FAR_MINUTE = 1.5, 0.3, -7.0

# Two accounts are of one match, and not of two of the same taker's
ACCOUNTS_ALONE = -9.0
SAME_DATE, MISTYPED_DATE, OTHER_DATE = 14.0, -2.3, -5.8
NEXT_DATE = (10.5, 13.5)  # with the same keeper, or the same opponent
OTHER_TAKER, OTHER_KEEPER, OTHER_TEAM, OTHER_OPPONENT = -5.0, -3.5, -3.5, -8.0
SAME_MINUTE, SAME_LATE_MINUTE, OTHER_MINUTE = 2.7, 1.9, -4.5
SAME_SIDE, OTHER_SIDE, OTHER_OUTCOME = 0.4, -0.8, -3.0
FURTHER_TAKER, SHOOTOUT_AGAINST_THEM, OTHER_KIND = 1.5, 4.0, -0.5
MOST_FOR_A_RIVAL = 3.0  # less where the log shows that chance gives it, as for an outcome

# Two logs overlap
LOGS_OVERLAP, RENAMED_COMPETITION, PRESUMED_OVERLAP = -5.5, -3.5, 0.4
CORRECTION, MOST_FOR_THE_ORDER, ROWS_DATE = -3.0, 1.4, 2.3

# Two records are one player, by their names
ONE_WORD = NameWeight(0.5, 2.0, "the same one-word name")  # *
ONE_WORD_AND_AN_ID = -0.3
NAMES = {
    Likeness.SAME: NameWeight(1.7, 3.9, "the same name", per_log_rarity=0.5),  # *
    Likeness.WITHIN: NameWeight(-1.5, 2.0, "one name within the other"),
    Likeness.RESPELT: NameWeight(-4.0, -0.7, "names a letter apart"),
    Likeness.INITIAL: NameWeight(-1.5, 1.5, "an initial and the same surname"),
    Likeness.SURNAME_ALONE: NameWeight(-2.0, -1.0, "a surname alone"),
    Likeness.FIRST_NAME_ALONE: NameWeight(-3.5, -2.8, "a first name alone"),
    Likeness.NEAR_FIRST_NAME: NameWeight(-4.0, -2.8, "near first names and the same surname"),
    Likeness.OTHER_FIRST_NAME: NameWeight(-7, -5.5, "the same surname"),
    Likeness.A_WORD: NameWeight(-10, -9, "a word of their names in common"),
    Likeness.UNLIKE: NameWeight(-14, -14, "unlike names"),
}
OTHER_FULL_NAMES, KNOWN_NAMESAKE = -4.0, -1.4
OTHER_FIRST_LETTER = -2.0  # a slip is seldom there, and another name often is: Barry, Parry
OTHER_ACCENTS = Clue(-2.5, "one sheet accents them differently")
BOTH_IN_ONE_SHEET = Clue(-6.5, "one sheet uses both names")
BOTH_KICK = Clue(-5, "each has a kick of his own in one match")

# By their kicks and ids
SHARED_KICK, FURTHER_KICK = (-1.3, 0.5, 3.0, 7.0), 2.6  # as in TAKERS
GIVEN_ID = Clue(30, "a sheet gives the id that he has here")
SHARED_ID = Clue(12, "the same id in sources that share their ids")
NUMBERED = Clue(12, "one name in a sheet that numbers its namesakes")
ONE_ID = Clue(1, "one id for two names, or two for one")

# By their careers
SAME_SHIRT = Clue(6.7, "the same team and shirt")
SAME_TEAM = Clue(4, "a team in common")
SAME_TEAM_LATER = Clue(2.5, "the same team at another time")
SAME_LEAGUE = Clue(0.5, "clubs of one country")  # *
ABROAD = Clue(-0.6, "clubs of different countries")  # *
CLUB_AND_COUNTRY = Clue(0.7, "a club for one and a country for the other")  # *
OTHER_STANDING = Clue(-1.1, "a leading club and a minor one")  # *
ONE_SEASON = Clue(-1.2, "two clubs in one season")  # *
MID_SPELL = Clue(-2.1, "another club in the middle of a spell")  # *
CROWDED_SEASON = Clue(-4, "three clubs in one season")
YEARS_APART = {
    18: Clue(-8, "a generation apart"),
    13: Clue(-3.4, "over twelve years apart"),  # *
    9: Clue(-1.7, "many years apart"),  # *
    5: Clue(-0.2, "years apart"),  # *
}
TOO_LONG = Clue(-3.9, "too long for one career")  # *
SAME_COUNTRY = Clue(0.8, "the same country")  # *
OTHER_COUNTRY = Clue(-2, "another country")
BOTH_KEEPERS = Clue(1.7, "both are keepers")  # *
ONE_KEEPER = Clue(-4.5, "only one is a keeper")  # *
REGULARS = {6: Clue(1.8, "both take many"), 3: Clue(1.3, "both are regular takers")}  # *
SAME_POSITION = Clue(1.4, "the same position")  # *
FAR_POSITION = Clue(-4.0, "a defender and a forward")  # *
BOTH_LEFT_FOOTED = Clue(1.4, "both are left-footed")  # *
OTHER_FOOT = Clue(-2, "the other foot")  # -3.7 within a source, but two may disagree

# Contradictions, which no likeness outweighs
RULED_APART = Clue(NEVER, "player_links.csv says that they are two")
TWO_IDS = Clue(NEVER, "one source gives them two ids")
TWO_AGES = Clue(NEVER, "they are of different ages")
TWO_SIDES = Clue(NEVER, "they play for two teams on one day")
TWO_NATIONS = Clue(NEVER, "they play for two national teams")
TWO_COUNTRIES = Clue(NEVER, "they play in two countries at once")
