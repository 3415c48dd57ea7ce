"""Read every sheet of a data folder into one table of kicks, issues and errors."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path

import pandas as pd
import pyarrow as pa

from spotkick.data_folder import files_under
from spotkick.decoding import UnreadableError
from spotkick.sheets.copies import original_stem
from spotkick.sheets.files import HEADER_SEARCH_ROWS, SUFFIXES, Grid, open_grids
from spotkick.sheets.header import NoHeaderError, find_header, is_heading, unread_headings
from spotkick.sheets.mapping import Mapping
from spotkick.sheets.problems import Issue, SheetError, listing, located
from spotkick.sheets.table import cut_table
from spotkick.sheets.translate import Translation, check_meanings
from spotkick.sheets.vocabulary import COLUMNS, FLAGS
from spotkick.yaml_file import load_yaml

_MAPPING_SUFFIXES = (".yml", ".yaml")
_NOT_TEXT = {"date": pa.date32(), "x_m": pa.float64(), "z_m": pa.float64(), "minute": pa.int32()}
_NOT_TEXT |= dict.fromkeys(FLAGS, pa.bool_())

SCHEMA = pa.schema(
    {
        "source": pa.string(),
        "source_row": pa.int32(),
        "position": pa.int32(),
        **{column: _NOT_TEXT.get(column, pa.string()) for column in COLUMNS},
        "season_year": pa.int32(),
        "mapping_file": pa.string(),
        "original": pa.string(),
        "is_complete": pa.bool_(),
        "same_as": pa.list_(pa.string()),
        "separate_from": pa.list_(pa.string()),
        "issue": pa.string(),
        "detail": pa.string(),
        "error": pa.string(),
    }
)


def read_sheets(data_folder: str | Path) -> pa.Table:
    """A row for each kick (`position` is set), each issue and each file that cannot be read."""
    root = Path(data_folder)
    try:
        files = list(files_under(root / "sheets")) if (root / "sheets").is_dir() else []
    except OSError as error:
        return _error("sheets", error)
    mappings = [path for path in files if path.suffix.lower() in _MAPPING_SUFFIXES]
    sheets = {p: mapping_files(p, mappings) for p in files if p.suffix.lower() in SUFFIXES}
    tables = [table for path, own in sheets.items() for table in read_file(root, path, own)]

    # A misnamed mapping file would silently leave its sheet's sides or units as they are.
    if bare := [path.name for path, own in sheets.items() if not own]:
        cause = f"no sheet has this name. Is it meant for {listing(bare)}? Rename or remove it."
        strays = sorted(set(mappings).difference(*sheets.values()))
        tables += [_error(_name(root, path), SheetError(cause)) for path in strays]
    return pa.concat_tables([SCHEMA.empty_table(), *tables])


def mapping_files(sheet: Path, candidates: Sequence[Path]) -> list[Path]:
    """`pens.yml` or `pens.csv.yml`, beside `pens.csv`."""
    return [
        path
        for path in candidates
        if path.parent == sheet.parent
        and path.suffix.lower() in _MAPPING_SUFFIXES
        and path.stem.casefold() in (sheet.stem.casefold(), sheet.name.casefold())
    ]


def read_file(root: Path, path: Path, mappings: Sequence[Path]) -> list[pa.Table]:
    """One sheet's records, with its name given relative to `root`."""
    at_fault, mapping, mapping_name = path, Mapping(), f"{path.stem}.yml"
    try:
        if len(mappings) > 1:
            names = listing([file.name for file in mappings])
            raise SheetError(f"there are several mapping files for it ({names}). Keep one.")
        for at_fault in mappings:
            mapping, mapping_name = load_yaml(at_fault, Mapping), at_fault.name
            check_meanings(mapping)
        at_fault = path
        known = partial(is_heading, mapping=mapping)
        grids = open_grids(path, known, mapping.encoding, mapping.worksheet)
        return list(_read_grids(_name(root, path), grids, mapping, mapping_name))
    except (UnreadableError, OSError) as error:
        return [_error(_name(root, at_fault), error)]


def _read_grids(
    file: str, grids: list[Grid], mapping: Mapping, mapping_name: str
) -> Iterator[pa.Table]:
    """Each worksheet that holds kicks is a source; one without our headings is only noted."""
    readable, refusals = [], []
    for grid in grids:
        top = list(islice(grid.rows, HEADER_SEARCH_ROWS))
        try:
            header = find_header(top, mapping, mapping_name)
            readable.append((grid, header, chain(top[header.row :], grid.rows)))
        except NoHeaderError as refusal:
            if refusal.row:
                refusals.append((sum(map(len, top)), grid.worksheet, refusal))
    if not readable:
        raise max(refusals, key=lambda r: r[0])[2] if refusals else SheetError("the file is empty.")

    for _, worksheet, _ in refusals:
        detail = f"Worksheet '{worksheet}' is not read: it has no taker and outcome columns."
        yield _issues(file, [Issue(None, "unread_worksheet", detail)])
    for grid, header, rows in readable:
        source = file if len(readable) == 1 else f"{file}#{grid.worksheet}"
        try:
            table = cut_table(header, rows)
            translation = Translation(table, mapping, mapping_name)
        except SheetError as error:
            yield _error(source, error)
            continue
        issues = [*grid.issues, *unread_headings(header, mapping), *table.issues]
        if translation.kicks.empty:
            issues.append(Issue(header.row, "no_kicks", "There are no kicks below the headings."))
        yield _records(source, translation.kicks.reset_index(names="source_row"))
        yield _issues(source, issues + translation.issues)
        path = Path(file)
        sheet = {
            "mapping_file": path.with_name(mapping_name).as_posix(),
            "original": path.with_stem(original_stem(path.stem)).as_posix() + source[len(file) :],
            "is_complete": mapping.complete,
            "same_as": [name for name, word in mapping.overlaps.items() if word == "same"],
            "separate_from": [name for name, word in mapping.overlaps.items() if word != "same"],
        }
        yield _records(source, pd.DataFrame([sheet]))


def _name(root: Path, path: Path) -> str:
    return path.relative_to(root).as_posix().encode(errors="replace").decode()


def _issues(source: str, issues: list[Issue]) -> pa.Table:
    return _records(source, pd.DataFrame(issues, columns=["source_row", "issue", "detail"]))


def _error(source: str, error: Exception) -> pa.Table:
    return _records(source, pd.DataFrame({"error": [located(error, source)]}))


def _records(source: str, frame: pd.DataFrame) -> pa.Table:
    frame = frame.assign(source=source)
    columns = [
        pa.array(frame[field.name], field.type, from_pandas=True)
        if field.name in frame and len(frame)
        else pa.nulls(len(frame), field.type)
        for field in SCHEMA
    ]
    return pa.table(columns, schema=SCHEMA)
