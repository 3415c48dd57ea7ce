"""Read one file into its sheets: one, or one for each worksheet that holds kicks."""

from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

import pyarrow as pa

from spotkick.read.sheets.all_shots import OtherRowsError
from spotkick.read.sheets.cells import is_borne_out
from spotkick.read.sheets.completion import complete
from spotkick.read.sheets.cues import could_be_a_cue, cues_of_kicks, usable_cues
from spotkick.read.sheets.drafts import draft_for
from spotkick.read.sheets.files import HEADER_SEARCH_ROWS, open_grids
from spotkick.read.sheets.grid import Grid, Row
from spotkick.read.sheets.header import Header, NoHeaderError, find_header
from spotkick.read.sheets.headings import heading_test
from spotkick.read.sheets.kicks import Kicks
from spotkick.read.sheets.mapping import Mapping
from spotkick.read.sheets.mapping_files import Settings
from spotkick.read.sheets.order import kick_order, read_running_scores
from spotkick.read.sheets.problems import Faults, Issue, SheetError
from spotkick.read.sheets.table import Table, cut_table
from spotkick.read.sheets.text import tidy, wildcard
from spotkick.read.sheets.training import mark_training
from spotkick.read.sheets.translate import Translation
from spotkick.read.sheets.vocabulary import COLUMNS, EMPTY_MARKS


@dataclass(frozen=True)
class Sheet:
    """One source, with what it leaves over: that is judged across all the sheets."""

    source: str
    settings: Settings
    kicks: pa.Table
    issues: list[Issue]
    heading_row: int
    # Each column that holds something and is not read, with which of ours it may be.
    unread: dict[str, str | None]
    ignored: list[str]
    # The mapping's cues that it has, and the unread columns that could be cues.
    cues: list[str]
    possible_cues: list[str]
    used_values: set[tuple[str, str | None]]
    passed_over: set[str]


def read_file(path: Path, name: str, settings: Settings) -> list[Sheet]:
    """An error about the whole of it ends with the lines that may mend it."""
    try:
        return _read_worksheets(path, name, settings)
    except NoHeaderError as error:
        draft = draft_for(path, settings.mapping).text()
        error.args = (f"{error}\nSave this as {settings.name}, and check each line:\n\n{draft}",)
        raise
    except OtherRowsError as error:
        line = draft_for(path, settings.mapping).keep_line()
        instead = "If every row is a penalty after all, add `only_penalties: true` instead."
        error.args = (f"{error} Choose the penalties in {settings.name}:\n\n{line}\n\n{instead}",)
        raise


def _read_worksheets(path: Path, name: str, settings: Settings) -> list[Sheet]:
    """A worksheet without our headings is only noted, unless none has them."""
    mapping, found, refusals = settings.mapping, [], []
    for grid in open_grids(path, heading_test(mapping), mapping.encoding, mapping.worksheet):
        top = list(islice(grid.rows, HEADER_SEARCH_ROWS + (mapping.heading_row or 0)))
        try:
            found.append((grid, find_header(top, mapping, settings.name), top))
        except NoHeaderError as refusal:
            refusals += [(sum(map(len, top)), grid, refusal)] if refusal.row else []
    if not found:
        raise max(refusals, key=lambda r: r[0])[2] if refusals else SheetError("the file is empty.")
    # Beside one with our own headings, a worksheet with Player and Scored is a summary.
    readable = [each for each in found if not each[1].is_guessed] or found
    others = [grid for _, grid, _ in refusals] + [x[0] for x in found if x not in readable]

    sheets, faults = [], Faults()
    for grid, header, top in readable:
        source, n_faults = name if len(readable) == 1 else f"{name}#{grid.worksheet}", len(faults)
        with faults.noted():
            sheets.append(_read_grid(source, grid, header, top, settings))
        for fault in faults[n_faults:]:
            fault.source = source
    faults.raise_all()
    for grid in others:
        detail = f"Worksheet '{grid.worksheet}' is not read: it has no taker and outcome columns."
        sheets[0].issues.append(Issue(None, "unread_worksheet", detail))
    return sheets


def _read_grid(
    source: str, grid: Grid, header: Header, top: list[Row], settings: Settings
) -> Sheet:
    mapping = settings.mapping
    table = cut_table(header, chain(top[header.row :], grid.rows), mapping)
    tables = [table.of_kick(place) for place in range(len(header.kicks))]
    parts = [
        Translation(own, each, settings, grid.links)
        for own, each in zip(tables, mapping.each_kick(), strict=True)
    ]
    if cues := usable_cues(table, settings.name):
        for own, part in zip(tables, parts, strict=True):
            part.kicks["cues"] = cues_of_kicks(own, cues)
    issues = [*grid.issues, *table.issues, *(issue for part in parts for issue in part.issues)]
    table.faults.raise_all()

    kicks = _together(source, [part.kicks for part in parts])
    issues += complete(kicks)
    issues += mark_training(source, table, kicks, settings.name)
    cells = ([*chain(*(own.cells[at] for own in tables))] for at in header.order_positions)
    order = kick_order(kicks, [*zip(cells, mapping.kick_order.values(), strict=True)])
    kicks["sheet_order"] = sorted(range(len(order)), key=order.__getitem__)
    if "running_score" in kicks:
        read_running_scores(kicks, order)
    if not (table.row_numbers or table.passed_over or mapping.may_be_empty):
        issues += [Issue(header.row or None, "no_kicks", "There are no kicks below the headings.")]
    unread, ignored, possible_cues = _unread(table, mapping)
    return Sheet(
        source=source,
        settings=settings,
        kicks=kicks.as_table(),
        issues=[*dict.fromkeys(issues)],
        heading_row=header.row,
        unread=unread,
        ignored=ignored,
        cues=[*header.cue_positions],
        # Only in training has a taker the kicks that it takes to find a tell.
        possible_cues=possible_cues if "training" in kicks["kick_type"] else [],
        used_values={used for part in parts for used in part.used_values},
        passed_over=table.passed_over,
    )


def _together(source: str, parts: list[Kicks]) -> Kicks:
    """The rows' first kicks, then their second. File and row must tell any two apart."""
    for place, part in enumerate(parts, start=1):
        n_kicks, file = len(part["source_row"]), f"{source}#kick{place}" if place > 1 else source
        part.update(source=[source] * n_kicks, source_file=[file] * n_kicks)
    return Kicks({name: [*chain(*(part[name] for part in parts))] for name in {*chain(*parts)}})


def _unread(table: Table, mapping: Mapping) -> tuple[dict[str, str | None], list[str], list[str]]:
    """The filled columns that are not read; those that are ignored; and those that may be cues."""
    header, headings = table.header, table.header.headings
    settled = {*table.cells, *header.keep_positions}
    if not tidy(headings.row[0]):
        settled.add(0)  # The row numbers that pandas and R write.
    spare = [at for at, words in table.words.items() if at not in settled and words - EMPTY_MARKS]
    lacking = [
        c for c in COLUMNS if spare and c not in mapping.constants and not header.positions(c)
    ]
    likely = {at: column for column in lacking[::-1] for at in headings.likely(column)[:1]}
    # `columns: {dive_zone: null}` is the user's word on the column that looks like it.
    named = {at for at, column in likely.items() if column in mapping.columns}
    named.update(at for name in mapping.ignore for at in headings.find(name))
    patterns, unread, ignored, cues = [*map(wildcard, mapping.ignore)], {}, [], []
    for at in spare:
        name = headings.name(at) if header.row else f"column {headings.name(at)}"
        if at in named or any(pattern.fullmatch(name) for pattern in patterns):
            ignored.append(name)
        else:
            fits = at in likely and is_borne_out(likely[at], table.words[at])
            unread[name] = likely[at] if fits else None
            cues += [name] if not fits and could_be_a_cue(table, at) else []
    return unread, ignored, cues
