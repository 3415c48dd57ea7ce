"""A note of what a run read and left, by which the next can tell that it has nothing to do.

It goes by contents and relative paths, so it stands for folders that are restored from a copy.
It lapses when a date in the data that lay in the future has come.
"""

import os
import re
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.metadata import distributions
from math import inf
from pathlib import Path

import yaml

from spotkick.files.digests import digests_of
from spotkick.files.fingerprints import fingerprint
from spotkick.files.locations import PACKAGE, project_folder
from spotkick.files.warehouse import Warehouse
from spotkick.files.whole_file import write_whole
from spotkick.read.data_folder import data_files, files_under

PROJECT_FILES = ("dbt_project.yml", "profiles.yml")
SHEETS = re.compile(r"sheets/.+\.(csv|tsv|xlsx|parquet|yml)|player(s|_links)\.csv")
FIRST_DUE = "select min(due_at) from staging.stg_doubted_dates"
LIFE_IF_UNKNOWN_S = 3600


class Receipt:
    """The inputs are noted at once, so that an edit during the run is not taken for built."""

    def __init__(self, data: Path | None, warehouse: Path, settings: str) -> None:
        self.warehouse = Warehouse(warehouse)
        try:
            sheets, others = self._data(data)
            self.inputs = [fingerprint(others, settings, self._code(), _environment()), sheets]
        except (OSError, yaml.YAMLError):
            self.inputs = ["", ""]  # the build says what cannot be read

    def stands(self, name: str, outputs: Iterable[Path], *, but_for_sheets: bool = False) -> bool:
        """Whether the run called `name` read the same, and its `outputs` are as it left them."""
        try:
            others, sheets, left, lapse = self._file(name).read_text().split()
            is_same = others == self.inputs[0] and (but_for_sheets or sheets == self.inputs[1])
            return is_same and time.time() < float(lapse) and left == self._outputs(name, outputs)
        except (OSError, ValueError):
            return False

    def write(self, name: str, outputs: Iterable[Path]) -> None:
        """Without one, the next run only takes longer."""
        with suppress(OSError):
            parts = [*self.inputs, self._outputs(name, outputs), str(self._lapse())]
            write_whole(self._file(name), " ".join(parts))

    def _lapse(self) -> float:
        # Only here, since a run with nothing to do should not wait for the import.
        import duckdb

        try:
            with duckdb.connect(self.warehouse.build_database, read_only=True) as connection:
                [(due_at,)] = connection.sql(FIRST_DUE).fetchall()
        except duckdb.Error:
            return time.time() + LIFE_IF_UNKNOWN_S
        return due_at or inf

    def _file(self, name: str) -> Path:
        return self.warehouse.folder / "target" / f"{name}.receipt"

    def _outputs(self, name: str, outputs: Iterable[Path]) -> str:
        return self._contents(name, self.warehouse.folder, outputs)

    def _data(self, data: Path | None) -> tuple[str, object]:
        """What only the readers of sheets read, and the rest."""
        folder = (data or Path("data")).absolute()
        files = data_files(folder, self.warehouse) if data or folder.is_dir() else []
        names = [file.relative_to(folder).as_posix() for file in files]
        contents = dict(zip(names, digests_of(files, self.warehouse, "data"), strict=True))
        sheets = {name: contents.pop(name) for name in names if SHEETS.fullmatch(name)}
        # The first sheet ends the demo.
        has_sheets = any(name.startswith("sheets/") and name[-3:] != "yml" for name in sheets)
        return fingerprint(sheets), (data is None, has_sheets, contents)

    def _code(self) -> object:
        project = project_folder()
        sources = (file for file in files_under(PACKAGE) if file.suffix != ".pyc")
        return (
            self._contents("package", PACKAGE, sources),
            self._contents("project", project, project_files(project)),
        )

    def _contents(self, kind: str, folder: Path, files: Iterable[Path]) -> str:
        files = list(files)
        names = [file.relative_to(folder).as_posix() for file in files]
        return fingerprint(names, digests_of(files, self.warehouse, kind))


def project_files(project: Path) -> Iterator[Path]:
    """All that dbt reads."""
    yield from (project / name for name in PROJECT_FILES)
    settings = yaml.safe_load((project / "dbt_project.yml").read_bytes())
    folders = {x for key in settings if key.endswith("-paths") for x in settings[key]}
    for folder in sorted(project / name for name in folders):
        if folder.is_dir():
            yield from files_under(folder)


def _environment() -> object:
    libraries = sorted((found.name, found.version) for found in distributions())
    variables = sorted(item for item in os.environ.items() if item[0].startswith("DBT_"))
    return sys.version, libraries, variables
