"""Copies a file to where it will be read, with its mapping file. Overwrites nothing."""

import filecmp
import shutil
from contextlib import suppress
from itertools import islice
from pathlib import Path

from spotkick.files.whole_file import write_whole, written_whole
from spotkick.read.data_folder import IGNORED_PREFIXES, files_under
from spotkick.read.decoding import UnreadableError
from spotkick.read.event_tables.batches import open_table
from spotkick.read.event_tables.layouts import LAYOUTS
from spotkick.read.sheets.all_shots import OtherRowsError
from spotkick.read.sheets.cells import usual_meaning
from spotkick.read.sheets.drafts import draft_for
from spotkick.read.sheets.files import SUFFIXES
from spotkick.read.sheets.header import NoHeaderError
from spotkick.read.sheets.mapping import Mapping
from spotkick.read.sheets.mapping_files import MappingFiles, Settings
from spotkick.read.sheets.problems import SheetError, listing
from spotkick.read.sheets.sheet import read_file


def feed_of(file: Path) -> str | None:
    """For a table of Opta's events, the folder of its reader. Its shots alone are a sheet."""
    if file.suffix.lower() == ".xlsx":
        return None
    with suppress(UnreadableError):
        table = open_table(file)
        for layout in (layout for layout in LAYOUTS if not layout.lacks(table.keys)):
            # A sheet may well have the few headings of a list of fixtures or lineups.
            if "second" not in layout.required:
                return layout.feed if file.name.startswith("opta_") else None
            first = islice(table.batches(["type"]), 1)
            types = {str(x) for batch in first for x in batch.to_pydict().get("type", [None])}
            return None if all(usual_meaning("outcome", x) for x in types) else layout.feed
    return None


def destination(file: Path, data: Path, reader: str, subfolder: str) -> Path:
    if file.suffix.lower() not in SUFFIXES:
        raise SheetError(f"only {listing(SUFFIXES)} files are read. Save it as one of those.")
    home = data / reader
    if file.absolute().is_relative_to(home.absolute()):
        return home / file.absolute().relative_to(home.absolute())
    target = home / subfolder / file.name
    parts = Path(subfolder, file.name).parts
    if not target.is_relative_to(home) or any(part.startswith(IGNORED_PREFIXES) for part in parts):
        raise SheetError(f"a build would not see {target}. Choose another name.")
    for other in files_under(home) if home.is_dir() else ():
        if other.name == file.name and filecmp.cmp(file, other, shallow=False):
            return other
    # Another sheet of this stem would share its mapping file.
    for other in target.parent.iterdir() if target.parent.is_dir() else ():
        if other.stem.casefold() == file.stem.casefold() and other.suffix.lower() in SUFFIXES:
            raise SheetError(
                f"{other} is another file of this name, and is left as it is. Rename this one, or "
                "choose a subfolder with --into. If it is a newer version, replace that yourself."
            )
    return target


def write_mapping(file: Path, target: Path, mappings: MappingFiles) -> Path | None:
    """The one that lies beside `file`, or else a draft. None if the sheet has one already."""
    settings = mappings.settings(target)
    if mappings.own(target) or not settings:
        return None
    if beside := MappingFiles(file.parent.iterdir()).own(file):
        for path in beside:
            copy(path, target.with_name(path.name))
        return target.with_name(beside[-1].name)
    if settings.layers and _is_described(file, settings):
        return None
    write_whole(target.with_suffix(".yml"), draft_for(file, Mapping()).text())
    return target.with_suffix(".yml")


def _is_described(file: Path, settings: Settings) -> bool:
    """By its folder's mapping file, or its original's. A faulty cell is no reason for another."""
    try:
        read_file(file, file.name, settings)
    except SheetError as error:
        return not isinstance(error, NoHeaderError | OtherRowsError)
    return True


def copy(file: Path, target: Path) -> None:
    if not target.exists():
        with written_whole(target) as partial:
            shutil.copyfile(file, partial)
