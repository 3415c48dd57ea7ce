"""Turn a table's text into typed kicks. Each distinct text of a column is read once."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from spotkick.read.sheets import cells, dates
from spotkick.read.sheets.all_shots import PENALTY_MARK, refuse_other_rows
from spotkick.read.sheets.cells import is_flag, speaks_of_shootouts
from spotkick.read.sheets.kicks import Column, Kicks, map_distinct
from spotkick.read.sheets.mapping import Mapping, inline, open_words
from spotkick.read.sheets.mapping_files import FOLDER_STEM, Settings
from spotkick.read.sheets.problems import Issue, SheetError, listing
from spotkick.read.sheets.table import Table
from spotkick.read.sheets.text import tidy, without_point, word_key
from spotkick.read.sheets.vocabulary import COLUMNS, EMPTY_MARKS, FLAGS, NOBODY, WORDS, WRONG_WAY

_PEOPLE = ("taker", "keeper", "own_keeper", "taker_id", "keeper_id")
_MIRRORED = {"left": "right", "right": "left", "centre": "centre"}
# A column whose typical value lies further out than this is not in metres.
_TYPICAL_REACH_M = {"x_m": 6.0, "z_m": 4.0}


class Translation:
    """The kicks of one table by column, the issues met, and the `values` entries that were used."""

    def __init__(
        self, table: Table, mapping: Mapping, settings: Settings, links: dict[tuple[int, int], str]
    ) -> None:
        self._table, self._mapping, self._settings = table, mapping, settings
        self._rows, self._links, self._header = table.row_numbers, links, table.header
        self.issues: list[Issue] = []
        self.used_values: set[tuple[str, str | None]] = set()
        self._values = {column: mapping.values.get(column, {}) for column in COLUMNS}
        self._values["own_keeper"] = self._values["keeper"] | self._values["own_keeper"]
        given = {*table.header.kicks[0], *mapping.constants}
        self._text = Kicks({column: self._text_of(column) for column in COLUMNS if column in given})
        self._text["source_row"] = self._rows
        if not mapping.only_penalties:
            refuse_other_rows(table, self._text["outcome"], mapping)
        self._take_words_from_other_columns()
        is_told = {"kick_type", "period", "running_score"} & {*self._text, *mapping.columns}
        if table.header.is_guessed and not is_told:
            self._ask_for_the_kick_type()
        self.kicks = Kicks(source_row=self._text.pop("source_row"))
        for column, text in self._text.items():
            with table.faults.noted():
                self.kicks[column] = self._typed(column, text)

    def _text_of(self, column: str) -> Column:
        """A column after the mapping file's `split`, `values` and `constants`."""
        positions = self._header.positions(column)
        parts = [self._table.cells[i] for i in positions] or [[""] * len(self._rows)]
        if column in (patterns := self._mapping.patterns()):
            parts = [self._split(column, parts[0], *patterns[column])]
        elif column == "video_url" and positions:
            shown = zip(self._rows, parts[0], strict=True)
            parts[0] = [self._links.get((row, positions[0]), cell) for row, cell in shown]
        if column == "on_pitch":
            return self._lineups(list(map("|".join, zip(*parts, strict=True))))
        if len(parts) == 1:
            return map_distinct(parts[0], partial(self._cell, column))
        return map_distinct(zip(*parts, strict=True), partial(self._joined, column))

    def _split(self, column: str, whole: Column, name: str, patterns: list[re.Pattern]) -> Column:
        def part(cell: str) -> str | None:
            if found := next(filter(None, (each.fullmatch(cell) for each in patterns)), None):
                return found.groupdict().get(column, "").strip()
            return None if cell and cell not in EMPTY_MARKS else ""

        parts = map_distinct(whole, part)
        if None in parts:
            unfit = [cell if own is None else None for cell, own in zip(whole, parts, strict=True)]
            cause = f"no pattern for '{name}' under `split` in {self._settings.name} fits"
            self._table.faults.append(self._about_cells(cause, self._first_rows(unfit)))
        return [own or "" for own in parts]

    def _cell(self, column: str, text: str) -> str | None:
        if column == "taker" and not self._is_renamed(column, text):
            text = PENALTY_MARK.sub("", text)
        if self._is_renamed(column, text):
            return self._part(column, text)
        if not self._is_empty(column, text):
            return text
        constant = tidy(self._mapping.constants.get(column, ""))
        return None if self._is_empty(column, constant) else constant

    def _joined(self, column: str, parts: Sequence[str]) -> str | None:
        """Several cells read as one: `values` may name the whole, or else any of the parts."""
        whole = " ".join(map(without_point, filter(None, parts)))
        if self._is_renamed(column, whole):
            return self._part(column, whole)
        renamed = (self._part(column, part) for part in parts if part)
        return " ".join(map(without_point, filter(None, renamed))) or self._cell(column, "")

    def _part(self, column: str, text: str) -> str | None:
        if self._is_renamed(column, text):
            meaning = self._values[column][word_key(text)]
            self.used_values.add((word_key(text), meaning))
            text = tidy(meaning or "")
        return None if self._is_empty(column, text) else text

    def _is_renamed(self, column: str, text: str) -> bool:
        return bool(self._values[column]) and word_key(text) in self._values[column]

    @staticmethod
    def _is_empty(column: str, text: str) -> bool:
        is_mark = text in EMPTY_MARKS and column != "outcome"
        return not text or is_mark or (column in _PEOPLE and text.casefold() in NOBODY)

    def _lineups(self, written: list[str]) -> Column:
        """Players are renamed as takers are, or they would not be found on the pitch."""
        column = "taker_id" if self._header.positions("taker_id") else "taker"

        @cache
        def player(text: str) -> str:
            return without_point(self._part(column, text.strip()) or "")

        return map_distinct(
            written, lambda text: "|".join(filter(None, map(player, text.split("|")))) or None
        )

    def _take_words_from_other_columns(self) -> None:
        """`top left` also gives the height, and `Pens` for a minute gives the kick type."""
        if "shot_zone" in self._text:
            self._fill("shot_height", map_distinct(self._text["shot_zone"], cells.height_in))
        if minutes := self._text.get("minute"):
            is_shootout = {
                m for m in set(minutes) if m and cells.usual_meaning("kick_type", m) == "shootout"
            }
            self._fill("kick_type", ["shootout" if m in is_shootout else None for m in minutes])
            self._text["minute"] = [None if m in is_shootout else m for m in minutes]
        # Beside `wrong`, and with no `left`, `right` is the right way and not a side.
        dives = set(self._text["dive_zone"]) - {None}
        sides = {cells.usual_meaning("dive_zone", word) for word in dives}
        if "left" not in sides and cells.among(dives, WRONG_WAY):
            self._take_dives_for_guesses()

    def _take_dives_for_guesses(self) -> None:
        name = self._header.headings.name(self._header.positions("dive_zone")[0])
        line = f"columns: {{keeper_guessed_right: {inline(name)}, dive_zone: null}}"
        cause = f"column '{name}' says whether the keeper guessed right, not where he dived"
        advice = f"Put `{line}` in {self._settings.name}."
        # Another sheet of the folder may hold nothing but `right`, and so give no sign.
        if any(path.stem.casefold() == FOLDER_STEM for path in self._settings.layers):
            self._table.faults.append(SheetError(f"{cause}. {advice}"))
        self._text.setdefault("keeper_guessed_right", self._text.pop("dive_zone"))
        self.issues.append(Issue(None, "dive_is_a_guess", f"Read so: {cause}. {advice}"))

    def _ask_for_the_kick_type(self) -> None:
        """In a sheet that nobody has described, shootouts must not pass for kicks in play."""
        unread = (at for at in self._table.words if at not in self._table.cells)
        for at in [at for at in unread if speaks_of_shootouts(self._table.words[at])][:1]:
            name = self._header.headings.name(at)
            line = f"`columns: {inline({'kick_type': name})}` in {self._settings.name}"
            cause = (
                f"column '{name}' marks shootouts. Put {line}, or `kick_type: null` if it does not."
            )
            self._table.faults.append(SheetError(cause))

    def _fill(self, column: str, words: Column) -> None:
        if any(words):
            self._text.fill(column, words)

    def _typed(self, column: str, text: Column) -> Column:
        if column == "outcome":
            return self._outcomes(text)
        if column == "home_or_away" and self._asks_if_at_home(text):
            text = map_distinct(text, lambda word: "no" if word_key(word) == "n" else word)
        if column in WORDS:
            words = self._read(column, text, partial(cells.usual_meaning, column), "unknown_word")
            if column in FLAGS:
                return map_distinct(words, lambda word: word == "yes")
            return map_distinct(words, _MIRRORED.get) if self._is_keeper_view(column) else words
        match column:
            case "x_m" | "z_m":
                return self._lengths(column, text)
            case "date":
                rows, stated = self._first_rows(text), self._mapping.date_order
                order = (
                    dates.check_date_order(rows, stated)
                    if stated
                    else dates.settle_date_order(rows)
                )
                return self._read(column, text, partial(dates.parse, order=order), "bad_date")
            case "minute":
                minutes = self._read(column, text, cells.minute, "bad_number")
                return map_distinct(minutes, lambda m: m + 1 - int(self._mapping.first_minute))
            case "score_difference":
                leads = self._read(column, text, cells.lead, "bad_number")
                return map_distinct(leads, lambda x: -x) if self._is_keeper_view(column) else leads
            case "score_before" | "running_score":
                return self._read(column, text, cells.score, "bad_number")
            case "season" if self._mapping.two_year_seasons:
                return map_distinct(text, lambda year: cells.season_from(without_point(year)))
            case "video_url":
                return self._read(column, text, cells.link, "unknown_word")
            case "note" | "on_pitch":
                return text
            case _:
                return map_distinct(text, without_point)

    def _read(self, column: str, text: Column, read: Callable[[str], Any], code: str) -> Column:
        values = map_distinct(text, read)
        if values.count(None) > text.count(None):
            self.issues += [
                Issue(
                    row, code, f"The {column} '{cell[:80]}' is not understood, and is left empty."
                )
                for row, cell, value in zip(self._rows, text, values, strict=True)
                if cell and value is None
            ]
        return values

    def _outcomes(self, text: Column) -> Column:
        read = partial(cells.usual_meaning, "outcome")
        if unknown := {word: row for word, row in self._first_rows(text).items() if not read(word)}:
            advice = f"Correct the sheet, or say what each means in {self._settings.name}:"
            lines = f"values:\n{open_words('outcome', unknown)}"
            raise self._about_cells("unknown outcome", unknown, f" {advice}\n\n{lines}")
        written = [self._table.cells[i] for i in self._header.positions("outcome")]
        self.issues += [
            Issue(row, "no_outcome", "The outcome is empty, so the kick is left out of the fits.")
            for i, row in enumerate(self._rows)
            if text[i] is None and not any(part[i] for part in written)
        ]
        return map_distinct(text, read)

    def _lengths(self, column: Any, text: Column) -> Column:
        unit = self._mapping.units.get(column, "metres")
        read = partial(cells.metres, column, unit=unit, frame=self._mapping.frame)
        lengths = self._read(column, text, read, "bad_number")
        far = [i for i, metres in enumerate(lengths) if abs(metres or 0) > _TYPICAL_REACH_M[column]]
        if len(far) > max((len(lengths) - lengths.count(None)) / 2, 1):
            raise SheetError(
                f"read as {unit}, most of {column} is far outside the goal, as "
                f"'{text[far[0]]}' is here. Give the unit in {self._settings.name}, "
                "as in `units: opta`, or the place of the posts and the bar under `frame`.",
                self._rows[far[0]],
            )
        return map_distinct(lengths, lambda x: -x) if self._is_keeper_view(column) else lengths

    def _asks_if_at_home(self, text: Column) -> bool:
        """Then N is for no, and not for neutral."""
        words = {word_key(word) for word in set(text) if word} - {"n"}
        name = "".join(map(self._header.headings.name, self._header.positions("home_or_away")))
        is_question = "home" in name.lower() and "away" not in name.lower()
        return all(map(is_flag, words)) if words else is_question

    def _is_keeper_view(self, column: Any) -> bool:
        return self._mapping.viewpoint.get(column) == "keeper"

    @staticmethod
    def _about_cells(cause: str, first_rows: dict[str, int], advice: str = "") -> SheetError:
        found = listing([f"'{cell[:80]}' (row {row})" for cell, row in first_rows.items()])
        return SheetError(f"{cause} {found}.{advice}", min(first_rows.values()))

    def _first_rows(self, text: Column) -> dict[str, int]:
        """Each distinct text with the row where it first appears, in that order."""
        first = dict(zip(reversed(text), reversed(self._rows), strict=True))
        return {cell: first[cell] for cell in dict.fromkeys(text) if cell}
