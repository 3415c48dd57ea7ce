"""Drafts a sheet's mapping file, from its headings and its cells. What is unsure stays open."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from pathlib import Path

from spotkick.files.locations import project_folder
from spotkick.read.sheets import dates
from spotkick.read.sheets.all_shots import penalty_filter, signs_of_other_rows
from spotkick.read.sheets.cells import is_borne_out, is_flag, speaks_of_shootouts, usual_meaning
from spotkick.read.sheets.files import HEADER_SEARCH_ROWS, open_grids
from spotkick.read.sheets.grid import Grid, Row
from spotkick.read.sheets.header import headings_of, likeliest_row, starts_with_a_kick
from spotkick.read.sheets.headings import cells_at, heading_test, lettered
from spotkick.read.sheets.mapping import MOST_WORDS, OPEN, Mapping, inline, open_words
from spotkick.read.sheets.mapping_files import load_mapping
from spotkick.read.sheets.problems import SheetError, listing
from spotkick.read.sheets.text import heading_key, wildcard
from spotkick.read.sheets.vocabulary import COLUMNS, EMPTY_MARKS, REQUIRED

OUR_MAPPINGS = project_folder() / "examples" / "mappings"
_SAMPLE_ROWS = 2_000
_CROWDED = 6  # kicks a match
_OTHER_WAYS = {
    "taker": "A sheet that does not name its takers cannot be used, unless it is one player's log: "
    "then give `constants: {taker: NAME}` instead.",
    "outcome": "It may also come from `split` or a `running_score`.",
}
_PENALTY = re.compile(r"(?i)\bpen(?:alty)?\b")


def draft_for(path: Path, given: Mapping) -> "Draft":
    """Of a workbook, for the worksheet with the fewest questions. `given` says how to open it."""
    grids = open_grids(path, heading_test(given), given.encoding, given.worksheet)
    if not (samples := [*filter(None, map(_sample, grids))]):
        raise SheetError("the file is empty.")
    drafts = [Draft(rows, given) for rows in sorted(samples, key=len, reverse=True)]
    return min(drafts, key=lambda draft: len(REQUIRED.keys() - draft.columns.keys()))


def _sample(grid: Grid) -> list[Row]:
    """The first rows and, since penalties are rare among events, later ones that speak of any."""
    first = [*islice(grid.rows, _SAMPLE_ROWS)]
    later = islice((row for row in grid.rows if _PENALTY.search(" ".join(row))), _SAMPLE_ROWS)
    return [*first, *later] if any(map(str.strip, chain(*first[:HEADER_SEARCH_ROWS]))) else []


class Draft:
    def __init__(self, rows: list[Row], given: Mapping) -> None:
        top = rows[:HEADER_SEARCH_ROWS]
        number = likeliest_row(top, given)
        self._has_headings = not starts_with_a_kick(top, number, given)
        self._headings = headings_of(top, number if self._has_headings else 0)
        below = [row for row in rows[number - 1 :] if row != self._headings.row]
        self._keep = penalty_filter(self._headings, below)
        self._sign = self._doubt = self._judge(below)
        for name, kept in self._keep.items() if self._sign else ():
            [at], patterns = self._headings.find(name), [*map(wildcard, kept)]
            marked = {c for c in self._cells[at] if any(p.fullmatch(c) for p in patterns)}
            self._doubt = self._judge([r for r in below if marked.intersection(cells_at(at, [r]))])

    def text(self) -> str:
        """Our own file for a known export, or else one made for this sheet."""
        known = [(len(own), text) for own, text in _ours() if all(map(self._headings.headed, own))]
        return max(known)[1] if known else "\n".join(self._lines()) + "\n"

    def keep_line(self) -> str:
        kept = {name: words if words[1:] else words[0] for name, words in self._keep.items()}
        return f"keep: {inline(kept or {'HEADING': 'VALUE'})}"

    def _judge(self, rows: list[Row]) -> str | None:
        """Finds our columns in these rows, and gives any sign that they are not all penalties."""
        filled = (cells_at(at, rows) for at in range(len(self._headings.row)))
        self._cells = [[cell for cell in cells if cell not in EMPTY_MARKS] for cells in filled]
        self._words = dict(enumerate(map(set, self._cells)))
        self.columns: dict[str, int] = {}
        for column in COLUMNS:
            for at in self._candidates(column, has_rows=bool(rows))[:1]:
                self.columns[column] = at
        takers = self._words.get(self.columns.get("taker", -1), set())
        return next(signs_of_other_rows(self._headings, self._words, takers), None)

    def _candidates(self, column: str, has_rows: bool) -> list[int]:
        """A heading counts only if its cells bear it out."""
        headed = [at for at in self._headings.likely(column) if at not in self.columns.values()]
        if found := [at for at in headed if self._fits(column, at) or not has_rows]:
            return found
        if column == "outcome":
            # Goal and Saved need no heading. Words that we do not know are for the user to explain.
            worded = (at for at in self._fitting(column) if not any(map(is_flag, self._words[at])))
            told = [
                at for at in worded if "goal" in {usual_meaning(column, w) for w in self._words[at]}
            ]
            return told if len(told) == 1 else [*filter(self._has_few_words, headed)]
        few = filter(self._has_few_words, self._words if column == "kick_type" else ())
        return [at for at in few if speaks_of_shootouts(self._words[at])]

    def _fits(self, column: str, at: int) -> bool:
        cells = self._cells[at]
        return bool(cells) and is_borne_out(column, cells[:: len(cells) // 200 + 1])

    def _fitting(self, column: str) -> list[int]:
        found = (at for at in self._words if self._fits(column, at))
        return sorted(found, key=lambda at: -len(self._words[at]))

    def _has_few_words(self, at: int) -> bool:
        words = self._words[at]
        return len(words) <= MOST_WORDS and any(map(str.isalpha, "".join(words)))

    def _name(self, at: int) -> str:
        return self._headings.name(at) if self._has_headings else f"column {self._headings.row[at]}"

    def _read(self, column: str) -> list[str]:
        return self._cells[self.columns[column]] if column in self.columns else []

    def _lines(self) -> Iterator[str]:
        if not self._has_headings:
            yield "heading_row: none"
        if self._doubt:
            yield f"keep: {OPEN}  # which rows are penalties? For one thing, {self._doubt}"
        elif self._sign:
            yield f"{self.keep_line()}  # {self._sign}"
        yield from ("columns:", *chain(*map(self._column_lines, COLUMNS)))
        unknown = {
            column: sorted(
                word for word in {*self._read(column)} if not usual_meaning(column, word)
            )
            for column in ("outcome", "kick_type")
        }
        if entries := [open_words(column, words) for column, words in unknown.items() if words]:
            yield from ("values:", *entries)
        try:
            dates.settle_date_order(dict.fromkeys(self._read("date"), 0), fix="")
        except SheetError as error:
            yield f"date_order: {OPEN}  # day_first, month_first or year_first: {error}".rstrip()
        matches, is_told = self._read("match"), self.columns.keys() & {"kick_type", "period"}
        if len(matches) >= _CROWDED * len({*matches}) > 0 and not is_told:
            why = "shootout, training or in_play: its matches have very many kicks"
            yield from ("constants:", f"  kick_type: {OPEN}  # {why}")
        else:
            yield "# constants: {competition: Cup, population: women}  # what holds for every row"

    def _column_lines(self, column: str) -> Iterator[str]:
        at, own = self.columns.get(column), self._headings.headed(column)
        if at is not None and column == "dive_zone" and not own:
            yield f"  # dive_zone: {inline(self._name(at))}  # but seen from which end?"
            yield "  # If left is the keeper's own left, also add `viewpoint: {dive_zone: keeper}`."
        elif at is not None:
            yield f"  {column}: {inline(self._name(at))}"
        elif column in REQUIRED and REQUIRED[column] not in self.columns:
            could = listing([f"'{self._name(at)}'" for at in self._fitting(column)], limit=5)
            why = (
                f"no heading tells; the cells allow {could}" if could else "no column looks like it"
            )
            yield f"  {column}: {OPEN}  # {why}. {_OTHER_WAYS[column]}"
        elif own and self._cells[own[0]] and own[0] not in self.columns.values():
            yield f"  {column}: null  # it holds '{self._cells[own[0]][0][:30]}' and the like"


@cache
def _ours() -> list[tuple[set[str], str]]:
    """Each of our mapping files, after the headings that it names."""
    found = []
    for text in (path.read_text("utf-8") for path in sorted(OUR_MAPPINGS.glob("*.yml"))):
        mapping = load_mapping(text)
        names = {*mapping.column_headings(), *mapping.keep, *mapping.kick_order}
        found.append(({heading_key(name) for name in names if lettered(name) is None}, text))
    return found
