"""Adds one file, and says what it does."""

import re
from collections.abc import Iterator
from pathlib import Path

from spotkick.read.adding.placing import copy, destination, feed_of, write_mapping
from spotkick.read.adding.preview import preview
from spotkick.read.sheets.folder import FilesError, read_one
from spotkick.read.sheets.mapping_files import MappingFiles
from spotkick.read.sheets.player_facts import is_squad


def add_file(file: Path, data: Path, subfolder: str) -> Iterator[str]:
    feed = feed_of(file)
    # WhoScored's events take their competition from a folder such as La Liga_2425.
    if feed == "whoscored" and re.fullmatch(r".+_\d{4}", folder := file.absolute().parent.name):
        subfolder = subfolder or folder
    target = destination(file, data, feed or "sheets", subfolder)
    done = f"{target} is already there." if target.exists() else f"Added {target}."
    if feed:
        copy(file, target)
        yield f"{done} It holds Opta's events: `spotkick check` shows their kicks."
        if target.parent == data / "whoscored":
            yield "If it names no competition, move it to a subfolder such as 'La Liga_2425'."
        return
    settings = _mappings_above(target, data).settings(target)
    if settings and is_squad(file, settings.mapping):
        copy(file, target)
        yield f"{done} It lists a squad, and no kicks: `spotkick check` reads it."
        return
    # The mapping file goes in first, and only if the sheet can be opened.
    written = write_mapping(file, target, _mappings_above(target, data))
    copy(file, target)
    yield f"{done} Wrote {written}: check its lines." if written else done
    try:
        sheets = read_one(data, target, _mappings_above(target, data))
    except FilesError:
        yield "A build stops at it until what follows is mended. Then run this command again."
        raise
    for sheet in sheets:
        yield from preview(sheet)


def _mappings_above(sheet: Path, data: Path) -> MappingFiles:
    folders = (f for f in sheet.parents if f.is_relative_to(data / "sheets") and f.is_dir())
    return MappingFiles(file for folder in folders for file in sorted(folder.iterdir()))
