"""How names are folded, and how alike two are."""

import unicodedata
from collections import defaultdict
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple
from urllib.parse import unquote

import regex
from rapidfuzz.distance import OSA, JaroWinkler

type Words = tuple[str, ...]

_LETTERS = str.maketrans("øłđðıħə", "olddiha", "'’")  # noqa: RUF001
_LIGATURES = str.maketrans({"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th"})
_SCRIPT_THAT_NEEDS_MARKS = regex.compile(
    r"[^\p{Latin}\p{Greek}\p{Cyrillic}\p{Arabic}\p{Hebrew}\p{Common}\p{Inherited}]"
)
_MARK, _WORD = regex.compile(r"\pM"), regex.compile(r"[\pL\pN\pM]+")
_SURNAME_FIRST = regex.compile(r"(?i)^(?!.*, *(?:jr|sr|ii|iii)\.?$)([^,]+),(.+)$")
_NAMESAKES_NUMBER = regex.compile(r"(?<=\pL)[0-9]+(?=,)")
_CLUB_WORD = regex.compile("ac|afc|as|cd|cf|club|de|fc|fk|sc|ssc|sv|ud|wfc")


def without_marks(text: str) -> str:
    return unicodedata.normalize("NFC", _MARK.sub("", unicodedata.normalize("NFD", text)))


def fold(text: str) -> str:
    """Lower case, without accents or apostrophes. Hindi, Thai or Japanese keeps its marks."""
    if text.isascii():
        return text.lower().replace("'", "")
    lower = "".join([letter.lower()[0] for letter in text])  # or a last sigma would change form
    plain = lower if _SCRIPT_THAT_NEEDS_MARKS.search(text) else without_marks(lower)
    return plain.translate(_LIGATURES).translate(_LETTERS)


def words_of(text: str) -> Words:
    folded = fold(unquote(text))  # names scraped from links arrive percent-encoded
    return tuple(folded.split() if folded.replace(" ", "").isalpha() else _WORD.findall(folded))


class Name(NamedTuple):
    key: str  # what its spellings share, and its ids are made of
    words: Words
    printed: str
    is_numbered: bool  # to tell it from a namesake's, as in "Müller4, Gerd"


@cache
def name_of(text: str) -> Name:
    bare = _NAMESAKES_NUMBER.sub("", text) if "," in text else text
    in_order = _SURNAME_FIRST.sub(r"\2 \1", text) if "," in text else text
    words = words_of(in_order)
    key = "".join(words)
    if not key.isalpha():
        key = regex.sub(r"([0-9]) ([0-9])", r"\1-\2", " ".join(words)).replace(" ", "")
    if bare != text:
        return name_of(bare)._replace(key=key, is_numbered=True)
    printed = " ".join(unquote(in_order).split()).strip(" ,")
    return Name(key or text, words or (text,), printed, False)


@cache
def team_key(team: str) -> str:
    return "-".join(w for w in words_of(team) if not _CLUB_WORD.fullmatch(w)) or team.lower()


class Likeness(IntEnum):
    UNLIKE = 0
    A_WORD = 1  # Harry Kane, Harry Maguire
    OTHER_FIRST_NAME = 2  # Leo or Lionel, but also Gary or Phil
    NEAR_FIRST_NAME = 3  # Andy or Andrew, but also Tim or Tom
    FIRST_NAME_ALONE = 4
    SURNAME_ALONE = 5
    INITIAL = 6
    RESPELT = 7  # Artem Dzyuba, Artem Dziuba
    WITHIN = 8  # Dani Parejo, Daniel Parejo Muñoz
    SAME = 9


ALIKE = Likeness.NEAR_FIRST_NAME  # or better


class AlikeNames(defaultdict[Words, list[Words]]):
    def around(self, names: tuple[Words, ...]) -> tuple[Words, ...]:
        """A player's names, and those that may be his in another source."""
        return *names, *[other for name in names for other in self.get(name, ())]


@lru_cache(2**14)
def likeness(a: Words, b: Words) -> Likeness:
    if (whole := "".join(a)) == (other := "".join(b)):
        return Likeness.SAME
    if set(a).isdisjoint(b):
        return Likeness.RESPELT if is_slip(whole, other, 6) else Likeness.UNLIKE
    short, long = (a, b) if len(a) <= len(b) else (b, a)
    ours = [word for word in short if word not in long]
    if not ours and len(a) == len(b):
        return Likeness.SAME
    if len(short) == 1:
        return Likeness.FIRST_NAME_ALONE if short[0] == long[0] else Likeness.SURNAME_ALONE
    theirs, alike = [word for word in long if word not in short], Likeness.WITHIN
    for word in ours:
        fits = [_stands_for(word, other, word == short[0]) for other in theirs]
        alike = min(alike, max(fits, default=Likeness.A_WORD))
    return alike


def _stands_for(word: str, other: str, is_first_name: bool) -> Likeness:
    if (other.startswith(word) or (is_first_name and word.startswith(other))) and word.isalpha():
        shortened = Likeness.WITHIN if is_first_name else Likeness.RESPELT
        return Likeness.INITIAL if min(len(word), len(other)) == 1 else shortened
    if not is_first_name:
        return Likeness.RESPELT if is_slip(word, other, 4) else Likeness.A_WORD
    is_near = is_slip(word, other, 3) or JaroWinkler.similarity(word, other) >= 0.8
    return Likeness.NEAR_FIRST_NAME if is_near and word.isalpha() else Likeness.OTHER_FIRST_NAME


def is_slip(a: str, b: str, fewest_letters: int) -> bool:
    """A letter apart, or two if they are long. Numbers are that close too often to tell."""
    if (distance := OSA.distance(a, b, score_cutoff=2)) > 2:
        return False
    is_long_enough = (
        min(len(a), len(b)) >= 9 if distance == 2 else len(a + b) >= 2 * fewest_letters - 1
    )
    return is_long_enough and not any(map(str.isdigit, a + b))
