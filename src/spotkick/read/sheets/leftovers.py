"""What no sheet uses: columns, and entries of mapping files. Each is reported once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from spotkick.read.sheets.mapping import inline
from spotkick.read.sheets.mapping_files import FOLDER_STEM
from spotkick.read.sheets.problems import Issue, SheetError, listing
from spotkick.read.sheets.sheet import Sheet
from spotkick.read.sheets.text import heading_key


def unread_columns(sheets: Sequence[Sheet]) -> Iterator[tuple[Sheet, Issue]]:
    """An issue at the first sheet that has each, so that a folder of like sheets gives one."""
    holders: dict[tuple[str, str], list[Sheet]] = defaultdict(list)
    for sheet in sheets:
        for name in sheet.unread:
            holders[_folder(sheet), heading_key(name)].append(sheet)

    for sheet in sheets:
        sharing = {name: holders[_folder(sheet), heading_key(name)] for name in sheet.unread}
        if not (names := [name for name, found in sharing.items() if found[0] is sheet]):
            continue
        n_others = len({other.source for name in names for other in sharing[name]}) - 1
        where = f", here and in up to {n_others:,} more of this folder's sheets" * (n_others > 0)
        file = f"{FOLDER_STEM}.yml" if n_others else sheet.settings.name
        advice = [
            f" If '{name}' is the {column}, add `columns: {inline({column: name})}`."
            for name in names
            if (column := sheet.unread[name])
        ]
        if cues := [name for name in sheet.possible_cues if name in names]:
            advice.append(f" To search for tells, add `cues: {inline(cues[:3])}`.")
        detail = (
            f"Not read{where}: {listing([f"'{name[:60]}'" for name in names], limit=100)}. Name "
            f"each under `columns` or `ignore` in {file}.{''.join(advice)}"
        )
        yield sheet, Issue(sheet.heading_row or None, "unread_column", detail)


def unused_values(by_file: dict[Path, list[Sheet]]) -> Iterator[tuple[Sheet, Issue]]:
    """Entries under `values` that match no cell in any of the sheets that their file speaks for."""
    for path, served in by_file.items():
        used = set().union(*(sheet.used_values for sheet in served))
        unused = [
            f"'{word}' ({column})"
            for column, words in served[0].settings.layers[path].values.items()
            for word, meaning in words.items()
            if (word, meaning) not in used
        ]
        if unused:
            detail = f"No cell matches these `values` of {path.name}: {listing(unused, limit=30)}."
            yield served[0], Issue(None, "unused_value", detail)


def mistyped_settings(by_file: dict[Path, list[Sheet]]) -> Iterator[tuple[Path, SheetError]]:
    """One sheet may lack a cue or have no row to `keep`, but not all that a file speaks for."""
    for path, served in by_file.items():
        held = {name for sheet in served for name in sheet.cues}
        if absent := [f"'{x}'" for x in served[0].settings.layers[path].cues if x not in held]:
            sources = listing([sheet.source for sheet in served], limit=3)
            unread = listing(sorted({f"'{x[:60]}'" for sheet in served for x in sheet.unread}))
            cause = f"`cues` names {listing(absent)}, but there is no such column in {sources}."
            yield path, SheetError(cause + f" These are not read: {unread}." * bool(unread))
        found = sorted(set().union(*(sheet.passed_over for sheet in served)))
        has_kicks = any(sheet.kicks.num_rows for sheet in served)
        if served[0].settings.layers[path].keep and found and not has_kicks:
            cells = listing([f"'{cell[:60]}'" for cell in found])
            yield path, SheetError(f"`keep` matches no row. The rows left out have {cells}.")


def by_mapping_file(sheets: Sequence[Sheet]) -> dict[Path, list[Sheet]]:
    served = defaultdict(list)
    for sheet in sheets:
        for path in sheet.settings.layers:
            served[path].append(sheet)
    return served


def _folder(sheet: Sheet) -> str:
    return sheet.source.rpartition("/")[0]
