"""Puts the facts into words. No section grows with the number of sources or rows."""

import textwrap
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace as Row

from spotkick.quality.checkup.advice import ADVICE, Advice
from spotkick.quality.checkup.facts import Facts

WIDTH = 100
MOST_PAIRS = 4
LONGEST_DETAIL = 240


def render_page(facts: Facts, database: Path) -> str:
    sections = {
        "Read": [*_source_table(facts.sources), *_bullets(_notices(facts, "assumed"))],
        "Merged": _bullets(_merged(facts)),
        "Left out": _bullets(_notices(facts, "left_out")),
        "Doubted": _bullets(_doubts(facts)),
        "Ready to fit": _bullets(_ready(facts)),
    }
    blocks = ["\n".join([title, *(lines or ["  Nothing."])]) for title, lines in sections.items()]
    closing = (
        "Nothing was fitted or published. For every row, see data_issues, source_overlaps and "
        f"player_link_doubts in {database}"
    )
    return "\n\n".join([*blocks, _wrapped(closing)])


def _source_table(sources: list[Row]) -> Iterator[str]:
    names = [_shown(source.name) for source in sources]
    width = max(map(len, names))
    headings = ["rows", "goals", "keeper", "side", "dive"]
    yield " " * (2 + width) + "".join(f"{heading:>9}" for heading in headings)
    for name, source in zip(names, sources, strict=True):
        counts = [source.n_goals, source.n_with_keeper, source.n_with_shot_zone, source.n_with_dive]
        shares = "".join(f"{n / source.n_records:>9.0%}" for n in counts)
        yield f"  {name:<{width}}{source.n_records:>9,}{shares}"
    if any(source.is_simulated for source in sources):
        yield "  No input was found, so this is the simulated demo."


def _notices(facts: Facts, topic: str) -> Iterator[str]:
    return (row.notice for row in facts.notices if row.topic == topic)


def _merged(facts: Facts) -> Iterator[str]:
    n_records = sum(source.n_records for source in facts.sources)
    n_kicks = sum(source.n_kicks for source in facts.sources)
    if n_records > n_kicks:
        yield f"{_counted(n_records, 'row')} are {_counted(n_kicks, 'kick')}, each counted once."
    for pair in facts.overlaps[:MOST_PAIRS]:
        line = f"{pair.source_a} and {pair.source_b} share {_counted(pair.n_kicks, 'kick')}"
        if pair.n_unsure:
            yield f"{line}, {pair.n_unsure:,} of them unsure. {pair.to_settle}"
        else:
            yield f"{line}: {pair.evidence}."
    if rest := facts.overlaps[MOST_PAIRS:]:
        n_unsure = sum(pair.n_unsure > 0 for pair in rest)
        yield (
            f"Kicks are shared by {_counted(len(rest), 'more pair')} of sources"
            + (f", {n_unsure:,} with some that are unsure." if n_unsure else ".")
        )


def _doubts(facts: Facts) -> Iterator[str]:
    for warning in facts.warnings:
        others = f" and {warning.n_scopes - 1:,} more" if warning.n_scopes > 1 else ""
        yield f"In {warning.scope}{others}: {warning.detail}"
    yield from map(_issue, facts.issues)
    if facts.players.n_doubts:
        yield (
            f"Doubts about who is who: {facts.players.n_doubts:,}, such as "
            f"{facts.players.example}. Settle each with a yes or a no in player_links.csv."
        )


def _issue(issue: Row) -> str:
    advice = ADVICE.get(issue.issue, Advice(issue.issue))
    place = issue.source_file + (f", row {issue.source_row}" if issue.source_row else "")
    count = f"{issue.n_rows:,}, first" if issue.n_rows > 1 else "1,"
    return f"{advice.what}: {count} in {place}. {_shortened(issue.detail)} {advice.remedy or ''}"


def _shortened(detail: str) -> str:
    """Cut in the middle, as a remedy comes last."""
    half = LONGEST_DETAIL // 2
    return detail if len(detail) <= LONGEST_DETAIL else f"{detail[:half]} ... {detail[-half:]}"


def _ready(facts: Facts) -> Iterator[str]:
    for population in facts.populations:
        if population.n_counted:
            yield (
                f"{population.population.capitalize()}: {population.n_counted:,} of "
                f"{_counted(population.n_kicks, 'kick')} count, with "
                f"{_counted(population.n_takers, 'taker')} and "
                f"{_counted(population.n_keepers, 'keeper')}."
            )
    yield from _notices(facts, "ranked")


def _counted(n: int, noun: str) -> str:
    return f"{n:,} {noun}{'' if n == 1 else 's'}"


def _bullets(paragraphs: Iterator[str]) -> list[str]:
    return [_wrapped(paragraph, "  - ") for paragraph in paragraphs]


def _wrapped(text: str, marker: str = "") -> str:
    """Paths and lines to copy are never broken inside a word."""
    return textwrap.fill(
        _shown(text),
        WIDTH,
        initial_indent=marker,
        subsequent_indent=" " * len(marker),
        break_long_words=False,
        break_on_hyphens=False,
    )


def _shown(text: str) -> str:
    """A file's name or a cell may hold control characters, which a terminal would obey."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
