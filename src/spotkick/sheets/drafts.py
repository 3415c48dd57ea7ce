"""Lines of a mapping file, drafted for the user to paste and finish."""

from collections.abc import Iterable, Sequence

import yaml

from spotkick.sheets.cells import phrase_key, usual_meaning
from spotkick.sheets.grid import Row
from spotkick.sheets.headings import Headings, cells_at
from spotkick.sheets.text import letter_of
from spotkick.sheets.vocabulary import CLUES, COLUMNS, DETAILS, OTHER_PLAY, PENALTY, REQUIRED, WORDS

_MOST_WORDS_DRAFTED = 20


def draft_mapping(guesses: dict[str, int], headings: Headings, sample: Sequence[Row]) -> str:
    lines = ["columns:"]
    for column in COLUMNS:
        if column in guesses:
            lines.append(f"  {column}: {scalar(headings.name(guesses[column]))}")
        elif column in REQUIRED and f"{column}_id" not in guesses:
            lines.append(f"  {column}: HEADING")
        elif column not in (*DETAILS, *CLUES):
            lines.append(f"  # {column}: HEADING")

    unknown_words = {}
    for column in (c for c in WORDS if c in guesses):
        words = set(cells_at(guesses[column], sample))
        if unknown := sorted(word for word in words if not usual_meaning(column, word)):
            unknown_words[column] = unknown
    if keep := _draft_keep(headings, sample):
        # The words of other shots need no meaning once those rows are left out.
        lines.append(f"{keep}  # the sheet seems to hold other shots too")
    elif unknown_words:
        lines += ["values:", *(draft_words(c, words) for c, words in unknown_words.items())]
    if "dive_zone" in guesses:
        lines.append("# viewpoint: {dive_zone: keeper}  # if left is the keeper's own left")
    return "\n".join(lines)


def draft_by_letter(found: dict[str, int]) -> str:
    letters = dict.fromkeys(REQUIRED, "LETTER") | {c: letter_of(at) for c, at in found.items()}
    entries = (f"  {column}: column {letter}" for column, letter in letters.items())
    return "\n".join(["heading_row: none", "columns:", *entries])


def draft_words(column: str, words: Iterable[str]) -> str:
    """The entries under `values:` that the user has to fill in."""
    meanings = ", ".join(dict.fromkeys(WORDS[column].values()))
    entries = [f"    {scalar(word)}: CHOOSE" for word in words][:_MOST_WORDS_DRAFTED]
    return "\n".join([f"  {column}:  # choose from {meanings}, null", *entries])


def draft_entry(setting: str, name: str, value: str | list[str]) -> str:
    """One line, such as `keep: {situation: Penalty}`."""
    return f"{setting}: {_dump({name: value})}"


def scalar(text: str) -> str:
    return _dump([text])[1:-1]


def among(words: Iterable[str], phrases: Iterable[str]) -> list[str]:
    """The words that are one of the phrases, however they are spaced and cased."""
    keys = set(map(phrase_key, phrases))
    return [word for word in words if phrase_key(word) in keys]


def _draft_keep(headings: Headings, sample: Sequence[Row]) -> str | None:
    for position in range(len(headings.row)):
        words = set(cells_at(position, sample))
        penalties, others = sorted(among(words, PENALTY)), among(words, OTHER_PLAY)
        if others and penalties:
            return draft_entry("keep", headings.name(position), penalties[0])
    return None


def _dump(value: object) -> str:
    return yaml.safe_dump(value, allow_unicode=True, width=10_000, default_flow_style=True).strip()
