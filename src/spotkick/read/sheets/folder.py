"""Read every sheet of a data folder into one table of kicks, sheets, issues and errors."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa

from spotkick.read.data_folder import files_under
from spotkick.read.decoding import UnreadableError
from spotkick.read.sheets import leftovers
from spotkick.read.sheets.files import SUFFIXES
from spotkick.read.sheets.header import NoHeaderError
from spotkick.read.sheets.kept import KeptSheets
from spotkick.read.sheets.kicks import SCHEMA
from spotkick.read.sheets.mapping_files import FOLDER_STEM, MappingFiles, Settings
from spotkick.read.sheets.player_facts import is_squad
from spotkick.read.sheets.problems import SheetError, listing, located
from spotkick.read.sheets.sheet import Sheet, read_file

type Record = dict[str, Any]
type Reader = Callable[[Path, str, Settings], list[Sheet]]


class FilesError(Exception):
    """Its message names each file and row."""


def read_sheets(data_folder: str | Path, kept_in: Path | None = None) -> pa.Table:
    """A row for each kick (`sheet_order` is set), sheet (`mapping_file`), issue and error.

    A file that was last read with the same `kept_in` folder is not read again until it changes.
    """
    root = Path(data_folder)
    try:
        files = list(files_under(root / "sheets")) if (root / "sheets").is_dir() else []
    except OSError as error:
        return pa.Table.from_pylist([_error("sheets", error)], SCHEMA)
    paths = [path for path in files if path.suffix.lower() in SUFFIXES]
    mappings = MappingFiles(files)

    # A misnamed mapping file would silently leave its sheet's sides or units as they are.
    if bare := [path.name for path in paths if not mappings.own(path) + mappings.inherited(path)]:
        cause = (
            f"no sheet has this name. Is it meant for {listing(bare)}? Rename or remove it. "
            f"A file for all the sheets of a folder is named {FOLDER_STEM}.yml."
        )
        mappings.faults |= dict.fromkeys(mappings.strays(paths), SheetError(cause))
    if not kept_in:
        return _read_files(root, paths, mappings, read_file)
    kept = KeptSheets(kept_in)
    records = _read_files(root, paths, mappings, kept.read_file)
    kept.forget_the_rest()
    return records


def read_one(root: Path, path: Path, mappings: MappingFiles) -> list[Sheet]:
    """The sheets of one file. An error names the file that is at fault."""
    sheets = []
    try:
        sheets = _read(path, _name(root, path), mappings, read_file)
    except (UnreadableError, OSError) as error:
        mappings.faults[path] = error
    # What a folder's mapping file leaves unused is known only from all of its sheets.
    own = {f: x for f, x in leftovers.by_mapping_file(sheets).items() if f in mappings.own(path)}
    if faults := [*mappings.faults.items(), *leftovers.mistyped_settings(own)]:
        raise FilesError("\n\n".join(located(error, _name(root, at)) for at, error in faults))
    for sheet, issue in leftovers.unused_values(own):
        sheet.issues.append(issue)
    return sheets


def _read_files(
    root: Path, paths: Sequence[Path], mappings: MappingFiles, read: Reader
) -> pa.Table:
    sheets: list[Sheet] = []
    records: list[Record] = []
    stems = Counter((path.parent, path.stem.casefold()) for path in paths)
    for path in paths:
        try:
            found = _read(path, _name(root, path), mappings, read)
        except (UnreadableError, OSError) as error:
            records.append(_error(_name(root, path), error))
            continue
        own_file = mappings.file_for(path, stems[path.parent, path.stem.casefold()] > 1)
        records += [_describe(sheet, root, own_file) for sheet in found]
        sheets += found

    by_file = leftovers.by_mapping_file(sheets)
    issues = [(sheet, issue) for sheet in sheets for issue in sheet.issues]
    issues += [*leftovers.unread_columns(sheets), *leftovers.unused_values(by_file)]
    records += [
        {"source": sheet.source, "source_row": row, "issue": code, "detail": detail}
        for sheet, (row, code, detail) in issues
    ]
    # What a setting names may be in a sheet that could not be read.
    is_all_read = not mappings.faults and not any("error" in record for record in records)
    faults = leftovers.mistyped_settings(by_file) if is_all_read else mappings.faults.items()
    records += [_error(_name(root, path), error) for path, error in faults]
    tables = [sheet.kicks for sheet in sheets] + [pa.Table.from_pylist(records, SCHEMA)]
    # DuckDB would take each small sheet as a batch of its own.
    return pa.concat_tables(tables).combine_chunks()


def _read(path: Path, name: str, mappings: MappingFiles, read: Reader) -> list[Sheet]:
    settings = mappings.settings(path)
    if not settings or is_squad(path, settings.mapping):
        return []
    try:
        return read(path, name, settings)
    except NoHeaderError:
        # With other headings, `export (1).csv` is no copy of `export.csv`: only a later download.
        alone = mappings.settings(path, as_copy=False)
        if not alone or alone.layers == settings.layers:
            raise
        return read(path, name, alone)


def _describe(sheet: Sheet, root: Path, own_file: Path) -> Record:
    mapping = sheet.settings.mapping
    overlaps = {name: word for name, word in mapping.overlaps.items() if name != sheet.source}
    return {
        "source": sheet.source,
        "mapping_file": _name(root, own_file),
        "is_complete": mapping.complete,
        "credit": " ".join(mapping.credit.split()) or None,
        "same_as": [name for name, word in overlaps.items() if word == "same"],
        "separate_from": [name for name, word in overlaps.items() if word == "separate"],
        "zone_words": str(
            [sorted(mapping.values.get(name, {}).items()) for name in ("shot_zone", "shot_height")]
        ),
    }


def _name(root: Path, path: Path) -> str:
    return path.relative_to(root).as_posix().encode(errors="replace").decode()


def _error(source: str, error: Exception) -> Record:
    return {"source": source, "error": located(error, source)}
