"""Turn a table's text into typed kicks. Each distinct text of a column is read once."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import pandas as pd

from spotkick.sheets import cells, dates
from spotkick.sheets.header import draft_words
from spotkick.sheets.mapping import Mapping
from spotkick.sheets.problems import Issue, SheetError, listing
from spotkick.sheets.table import Table, map_distinct
from spotkick.sheets.text import tidy, without_point, word_key
from spotkick.sheets.vocabulary import COLUMNS, EMPTY_MARKS, FLAGS, NOBODY, WORDS

_PEOPLE = ("taker", "keeper", "own_keeper", "taker_id", "keeper_id")
_MIRRORED = {"left": "right", "right": "left", "centre": "centre"}
# A column whose typical value lies further out than this is not in metres.
_TYPICAL_REACH_M = {"x_m": 6.0, "z_m": 4.0}


def check_meanings(mapping: Mapping) -> None:
    """Refuse a mapping that translates into words which are not ours."""
    for column, words in WORDS.items():
        for meaning in (*mapping.values.get(column, {}).values(), mapping.constants.get(column)):
            if meaning is not None and not cells.usual_meaning(column, meaning):
                choices = ", ".join(dict.fromkeys(words.values()))
                raise SheetError(f"'{meaning}' is no {column}; choose from {choices} or null.")


class Translation:
    """The kicks of one table, indexed by row number, and the issues met on the way."""

    def __init__(self, table: Table, mapping: Mapping, mapping_name: str) -> None:
        self._table, self._mapping, self._mapping_name = table, mapping, mapping_name
        self.issues: list[Issue] = []
        present = [c for c in COLUMNS if c in table.cells or c in mapping.constants]
        self.kicks = pd.DataFrame({column: self._column(column) for column in present}, copy=False)
        for labels in (["team", "opponent"], ["competition"], ["match"]):
            self._unify_case([column for column in labels if column in present])
        self._drop_placeholder_dates()
        self._add_season_year()
        self.kicks["position"] = self._positions()

    def _column(self, column: str) -> pd.Series:
        table = self._table.cells
        written = table[column] if column in table else pd.Series("", table.index, object)
        if column == "on_pitch":
            return self._lineups(written)
        text = map_distinct(written, partial(self._mapped, column))
        if column == "outcome":
            return self._outcomes(written, text)
        if column in WORDS:
            words = self._read(column, text, partial(cells.usual_meaning, column), "unknown_word")
            if column in FLAGS:
                return map_distinct(words, "yes".__eq__)
            return map_distinct(words, _MIRRORED.get) if self._is_keeper_view(column) else words
        match column:
            case "x_m" | "z_m":
                return self._lengths(column, text)
            case "date":
                order = self._mapping.date_order or dates.settle_date_order(_first_rows(text))
                return self._read(column, text, partial(dates.parse, order=order), "bad_date")
            case "minute":
                return self._read(column, text, cells.minute, "bad_number")
            case _:
                return map_distinct(text, without_point)

    def _mapped(self, column: str, text: str) -> str | None:
        """A cell after the mapping file's `values` and `constants`."""
        renamed = self._mapping.values.get(column, {})
        if column == "own_keeper":
            renamed = self._mapping.values.get("keeper", {}) | renamed
        if renamed and (key := word_key(text)) in renamed:
            return tidy(renamed[key] or "") or None
        is_mark = text in EMPTY_MARKS and column != "outcome"
        if not text or is_mark or (column in _PEOPLE and text.casefold() in NOBODY):
            return self._mapping.constants.get(column)
        return text

    def _lineups(self, written: pd.Series) -> pd.Series:
        """Players are renamed as takers are, or they would not be found on the pitch."""
        column = "taker_id" if "taker_id" in self._table.cells else "taker"

        @cache
        def player(text: str) -> str:
            return text.strip() and without_point(self._mapped(column, text.strip()) or "")

        return map_distinct(
            written, lambda text: "|".join(filter(None, map(player, text.split("|")))) or None
        )

    def _read(
        self, column: str, text: pd.Series, read: Callable[[str], Any], code: str
    ) -> pd.Series:
        values = map_distinct(text, read)
        self.issues += [
            Issue(row, code, f"The {column} '{cell[:80]}' is not understood, and is left empty.")
            for row, cell in text[text.notna() & values.isna()].items()
        ]
        return values

    def _outcomes(self, written: pd.Series, text: pd.Series) -> pd.Series:
        outcomes = map_distinct(text, partial(cells.usual_meaning, "outcome"))
        if unknown := _first_rows(text[outcomes.isna()]):
            found = listing([f"'{word[:80]}' (row {row})" for word, row in unknown.items()])
            raise SheetError(
                f"unknown outcome {found}. Correct the sheet, or say what each means in "
                f"{self._mapping_name}:\n\nvalues:\n{draft_words('outcome', unknown)}",
                min(unknown.values()),
            )
        detail = "The outcome is empty, so the kick is left out of the fits."
        blank_rows = written.index[(written == "") & outcomes.isna()]
        self.issues += [Issue(row, "no_outcome", detail) for row in blank_rows]
        return outcomes

    def _lengths(self, column: Any, text: pd.Series) -> pd.Series:
        unit = self._mapping.units.get(column, "metres")
        read = partial(cells.metres, column, unit=unit)
        lengths = self._read(column, text, read, "bad_number").astype(float)
        is_far = lengths.abs() > _TYPICAL_REACH_M[column]
        if is_far.sum() > max(lengths.count() / 2, 1):
            raise SheetError(
                f"read as {unit}, most of {column} is far outside the goal, as "
                f"'{text[is_far].iloc[0]}' is here. Give the unit in {self._mapping_name}, "
                "as in `units: opta`.",
                is_far.idxmax(),
            )
        return -lengths if self._is_keeper_view(column) else lengths

    def _is_keeper_view(self, column: Any) -> bool:
        return self._mapping.viewpoint.get(column) == "keeper"

    def _unify_case(self, columns: list[str]) -> None:
        """Labels that differ only in letter case take their commonest spelling."""
        commonest: dict[str, str] = {}
        for label, _ in Counter(filter(None, self.kicks[columns].to_numpy().flat)).most_common():
            commonest.setdefault(label.casefold(), label)
        for column in columns:
            self.kicks[column] = map_distinct(self.kicks[column], lambda s: commonest[s.casefold()])

    def _drop_placeholder_dates(self) -> None:
        days = self.kicks.get("date")
        if days is None or not dates.are_placeholders(set(days.dropna()), days.count()):
            return
        if "season" not in self.kicks:
            self.kicks["season"] = map_distinct(days, lambda day: str(day.year))
        del self.kicks["date"]
        detail = "Every date is the same day of a year, so only the year is kept."
        self.issues.append(Issue(None, "placeholder_dates", detail))

    def _add_season_year(self) -> None:
        if (labels := self.kicks.get("season")) is not None:
            self.kicks["season_year"] = map_distinct(labels, lambda s: dates.parse_season(s)[1])
            self.kicks["season"] = map_distinct(labels, lambda s: dates.parse_season(s)[0])

    def _positions(self) -> pd.Series:
        """Each kick's place in the sheet once sorted by `kick_order`; words follow numbers."""
        rows = self._table.order
        for position, direction in reversed(
            list(zip(rows.columns, self._mapping.kick_order.values(), strict=False))
        ):
            numbers = pd.to_numeric(rows[position], errors="coerce")
            key = numbers if numbers.notna().any() else rows[position]
            rows = rows.loc[
                key.sort_values(ascending=direction == "ascending", kind="stable").index
            ]
        return pd.Series(range(len(rows)), index=rows.index)


def _first_rows(text: pd.Series) -> dict[str, int]:
    return {cell: row for row, cell in text.dropna().drop_duplicates().items()}
