"""Lines of a mapping file, written for the user to paste or finish."""

from collections.abc import Iterable

import yaml

from spotkick.read.sheets.mapping import OPEN
from spotkick.read.sheets.vocabulary import WORDS

MOST_WORDS = 20


def inline(value: object) -> str:
    """Such as `{situation: Penalty}`. Any text stays text."""
    text = yaml.safe_dump([value], allow_unicode=True, width=10**6, default_flow_style=True)
    return text.strip()[1:-1]


def open_words(column: str, words: Iterable[str]) -> str:
    """The entries under `values:` that the user has to fill in."""
    meanings = ", ".join(dict.fromkeys(WORDS[column].values()))
    entries = [f"    {inline(word)}: {OPEN}  # {meanings} or null" for word in words]
    return "\n".join([f"  {column}:", *entries[:MOST_WORDS]])
