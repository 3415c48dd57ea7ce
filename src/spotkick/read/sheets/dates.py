"""Dates in their usual spellings."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache

from babel.dates import get_month_names

from spotkick.read.seasons import YEARS, full_year
from spotkick.read.sheets.mapping import DateOrder
from spotkick.read.sheets.problems import SheetError

_EXCEL_DAY_ZERO = date(1899, 12, 30)
# A weekday before a date in numbers, or a time of day after any.
_BESIDE = re.compile(r"^[^\W\d]+\.?,? (?=\d+[-/._]\d+[-/._]\d)|(?:[T\s,]|\bat\b)+\d{1,2}:\d{2}.*$")
_YEAR_LAST = re.compile(r"(\d{1,2})[-/._ ]+(\d{1,2})[-/._ ]+(\d{4}|\d{2})\.?")
_ALL_SHORT = re.compile(r"\d\d([-/._])\d\d\1\d\d")
_YEAR_FIRST = re.compile(r"(\d{4})\D{1,2}(\d{1,2})\D{1,2}(\d{1,2})\D?")
_COMPACT = re.compile(r"(\d{4})(\d{2})(\d{2})")
_SERIAL = re.compile(r"(\d{5})(?:[.,]\d+)?")
_SET_THE_ORDER = "Add `date_order: day_first`, `month_first` or `year_first` to the mapping file."


def settle_date_order(first_rows: dict[str, int], fix: str = _SET_THE_ORDER) -> DateOrder:
    """Day or month first, from the dates that can be read one way only.

    `first_rows` gives each distinct text of the column with the row where it first appears.
    """
    if text := _may_start_with_the_year(first_rows):
        raise SheetError(f"the date '{text}' may start with its year. {fix}", first_rows[text])
    examples: dict[str, str] = {}
    for text in first_rows:
        if parts := _YEAR_LAST.fullmatch(_BESIDE.sub("", text)):
            readings = {parse(text, order) for order in ("day_first", "month_first")} - {None}
            if len(readings) == 2:
                examples.setdefault("either", text)
            elif readings and int(parts[1]) != int(parts[2]):
                examples.setdefault("day" if int(parts[1]) > 12 else "month", text)

    day, month, either = (examples.get(kind) for kind in ("day", "month", "either"))
    if day and month:
        raise SheetError(
            f"the date order is ambiguous: '{month}' has the month first, but '{day}' in row "
            f"{first_rows[day]} has the day first. {fix}",
            first_rows[month],
        )
    if either and not (day or month):
        raise SheetError(
            f"the date '{either}' is ambiguous, and no other shows whether the day or the month "
            f"comes first. {fix}",
            first_rows[either],
        )
    return "month_first" if month else "day_first"


def check_date_order(first_rows: dict[str, int], stated: DateOrder) -> DateOrder:
    """The stated order, unless every date that shows an order shows the other."""
    if other := {"day_first": "month_first", "month_first": "day_first"}.get(stated):
        unread = [text for text in first_rows if parse(text, other) and not parse(text, stated)]
        if unread and all(parse(text, other) for text in first_rows if parse(text, stated)):
            raise SheetError(
                f"the date '{unread[0]}' does not fit `date_order: {stated}`, so the others may be "
                f"misread too. Correct it, or put `date_order: {other}` in the mapping file.",
                first_rows[unread[0]],
            )
    return stated


def _may_start_with_the_year(texts: Iterable[str]) -> str | None:
    """One of dates such as 24-08-17, if they lie closer together when the year comes first."""
    short = [text for text in texts if _ALL_SHORT.fullmatch(_BESIDE.sub("", text))]

    def spread(order: str) -> tuple[int, timedelta]:
        days = [day for text in short if (day := parse(text, order))]
        return -len(days), max(days, default=date.min) - min(days, default=date.min)

    ours, other = spread("year_first"), min(spread("day_first"), spread("month_first"))
    return short[0] if ours[0] and (ours < other or (ours == other and "-" in short[0])) else None


def parse(text: str, order: str) -> date | None:
    """The day as written, whatever time and zone follow it; None if it is not a date."""
    text = _BESIDE.sub("", text)
    if serial := _SERIAL.fullmatch(text):
        found = _EXCEL_DAY_ZERO + timedelta(days=int(serial[1]))
        return found if found.year in YEARS else None
    if parts := _YEAR_FIRST.fullmatch(text) or _COMPACT.fullmatch(text):
        return _date(*parts.groups())
    if parts := _YEAR_LAST.fullmatch(text):
        a, b, c = parts.groups()
        return _date(*{"day_first": (c, b, a), "month_first": (c, a, b)}.get(order, (a, b, c)))

    # The last month name, since "mar." is also Tuesday in French and Spanish.
    words = re.findall(r"[^\W\d_]+", text.casefold())
    months = [_month_numbers()[word] for word in words if word in _month_numbers()]
    numbers = re.findall(r"\d{1,4}", text)
    if not months or len(numbers) != 2:
        return None
    year, day = numbers if len(numbers[0]) == 4 or order == "year_first" else numbers[::-1]
    return _date(year, str(months[-1]), day)


def are_placeholders(dates: list[date]) -> bool:
    """Whether the dates only stand for years: many kicks, all on 31 December or on 1 January."""
    days = {(day.month, day.day) for day in set(dates)}
    return len(dates) >= 100 and len(set(dates)) > 1 and days in ({(12, 31)}, {(1, 1)})


def _date(year: str, month: str, day: str) -> date | None:
    try:
        found = date(full_year(year), int(month), int(day))
    except ValueError:
        return None
    return found if found.year in YEARS else None


@cache
def _month_numbers() -> dict[str, int]:
    # Excel in German shortens March so.
    return {"mrz": 3} | {
        name.casefold().rstrip("."): number
        for locale in ("nl", "pt", "it", "fr", "de", "es", "en_GB", "en")
        for names in (get_month_names(locale=locale), get_month_names("abbreviated", locale=locale))
        for number, name in names.items()
    }
