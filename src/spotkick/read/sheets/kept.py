"""Sheets as they were last read, so that a build reads only the files that have changed."""

import os
from functools import cache
from pathlib import Path
from typing import Any

from spotkick.files import fingerprints
from spotkick.files.kept_files import Entries, KeptFiles
from spotkick.read.sheets.completion import COUNTRIES
from spotkick.read.sheets.mapping_files import Settings
from spotkick.read.sheets.problems import Issue
from spotkick.read.sheets.sheet import Sheet, read_file

CODE = ("read", "files", "identity")
LIBRARIES = ("babel", "chardetng-py", "ftfy", "pyarrow", "pydantic", "python-calamine", "pyyaml")


class KeptSheets(KeptFiles):
    def read_file(self, path: Path, name: str, settings: Settings) -> list[Sheet]:
        def read() -> Entries:
            sheets = read_file(path, name, settings)
            tables = {f"{place}.parquet": sheet.kicks for place, sheet in enumerate(sheets)}
            return {"about.json": list(map(_about, sheets)), **tables}

        key = _key(path, name, settings)
        # A file that was saved meanwhile must not be kept under its old contents.
        entries = self.get(key, read, still_holds=lambda: key == _key(path, name, settings))
        return [
            _restored(about, entries[f"{place}.parquet"], settings)
            for place, about in enumerate(entries["about.json"])
        ]


def _key(path: Path, name: str, settings: Settings) -> str:
    layers = [
        (os.path.relpath(file, path.parent), mapping.model_dump(exclude_unset=True))
        for file, mapping in settings.layers.items()
    ]
    code = fingerprints.of_code(*CODE, libraries=LIBRARIES), _countries()
    return fingerprints.fingerprint(code, fingerprints.of_file(path), name, settings.name, layers)


@cache
def _countries() -> str:
    return fingerprints.of_file(COUNTRIES)


def _about(sheet: Sheet) -> dict[str, Any]:
    plain = {name: x for name, x in vars(sheet).items() if name not in ("settings", "kicks")}
    return {name: list(x) if isinstance(x, set) else x for name, x in plain.items()}


def _restored(about: dict[str, Any], kicks: Any, settings: Settings) -> Sheet:
    about["issues"] = [Issue(*issue) for issue in about["issues"]]
    about["used_values"] = set(map(tuple, about["used_values"]))
    about["passed_over"] = set(about["passed_over"])
    return Sheet(settings=settings, kicks=kicks, **about)
