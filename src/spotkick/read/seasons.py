"""The one reader of seasons as sources write them.

1920 and 2021 are both years and codes for two-year seasons. Dates settle them, or else the other
labels of the competition, or else those of the whole source.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import pairwise

YEARS = range(1850, 2100)
END_OF_2020_21 = date(2021, 6, 10)


@dataclass(frozen=True)
class Label:
    text: str
    competition: str | None = None
    first_date: date | None = None
    last_date: date | None = None

    @cached_property
    def _numbers(self) -> list[str]:
        # A spreadsheet makes 910 of 0910 and 2,122 of 2122, and 201819 is two numbers.
        is_code = re.fullmatch(r"([0-9][,. ])?[0-9]{3}", self.text)
        text = re.sub("[,. ]", "", self.text).zfill(4) if is_code else self.text
        return re.findall("[0-9]+", re.sub(r"(?<!\d)(\d{4})(\d{2}|\d{4})(?!\d)", r"\1 \2", text))

    @cached_property
    def first_of_two(self) -> int | None:
        """Of a label that names both years, as 2012-13 does."""
        for first, second in pairwise(self._numbers):
            is_pair = len(first) in (2, 4) and len(second) in (2, len(first))
            if is_pair and _is_next(first, second) and full_year(first) in YEARS:
                return full_year(first)
        return None

    @cached_property
    def digits(self) -> str:
        """The only four that could be a year or a code."""
        long = [number for number in self._numbers if len(number) == 4]
        return long[0] if len(long) == 1 and not self.first_of_two else ""

    @property
    def may_be_year(self) -> bool:
        return int(self.digits or 0) in YEARS

    @property
    def may_be_code(self) -> bool:
        return bool(self.digits) and _is_next(self.digits[:2], self.digits)


class Habits:
    """What some labels show of how their source writes seasons."""

    def __init__(self, labels: list[Label]) -> None:
        years = [label.digits for label in labels if label.may_be_year and not label.may_be_code]
        self.has_years, self.has_early_years = bool(years), any(year < "1960" for year in years)
        # 1920 counts as a code beside 2021: a century lies between the years.
        self.has_codes = any(x.may_be_code and x.digits != "2021" and x.text[3:] for x in labels)


def read_seasons(labels: list[Label], writes_codes: bool = False) -> list[str | None]:
    """Each of one source's labels as 2023/24 or 2018, or None if it names no season."""
    by_competition = defaultdict(list)
    for label in labels:
        by_competition[label.competition].append(label)
    source, near = Habits(labels), {name: Habits(own) for name, own in by_competition.items()}

    def season(label: Label) -> str | None:
        first = label.first_of_two
        if label.may_be_code and _is_code(label, near[label.competition], source, writes_codes):
            first = full_year(label.digits[:2])
        if first:
            return f"{first}/{(first + 1) % 100:02}"
        return label.digits if label.may_be_year else None

    return [season(label) for label in labels]


def first_years(text: str) -> list[int]:
    """The years in which a season so labelled may begin, by any reading. Empty if it names none."""
    label = Label(text)
    if label.first_of_two:
        return [label.first_of_two]
    # One year may be the first of two, or the second. Three digits may be any number.
    as_year = [int(label.digits) - 1, int(label.digits)] if label.may_be_year else []
    as_code = [full_year(label.digits[:2])] if label.may_be_code and len(text) > 3 else []
    return sorted({*as_year, *as_code})


def _is_code(label: Label, competition: Habits, source: Habits, writes_codes: bool) -> bool:
    if len(label.text) == 3:
        return source.has_codes
    if not label.may_be_year:
        return True
    if label.digits == "1920":
        return label.first_date.year > 1921 if label.first_date else not source.has_early_years
    if competition.has_years and not competition.has_codes:
        return False
    if label.first_date and label.first_date.year < 2021:
        return True
    if (label.last_date and label.last_date > END_OF_2020_21) or source.has_early_years:
        return False
    return writes_codes or competition.has_codes or (source.has_codes and not source.has_years)


def full_year(digits: str) -> int:
    """Two digits are a year from 1950 to 2049."""
    return int(digits) + (0 if len(digits) > 2 else 2000 if digits < "50" else 1900)


def _is_next(first: str, second: str) -> bool:
    return (int(first[-2:]) + 1) % 100 == int(second[-2:])
