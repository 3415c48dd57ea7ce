"""A note of what a run read and left, by which the next can tell that it has nothing to do.

It goes by contents and relative paths, so it stands for folders that are restored from a copy.
"""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.metadata import distributions
from pathlib import Path

import yaml

from spotkick.data_folder import data_files, files_under
from spotkick.fingerprints import fingerprint
from spotkick.locations import PACKAGE, project_folder
from spotkick.warehouse.digests import digests_of
from spotkick.warehouse.folder import Warehouse
from spotkick.whole_file import write_whole

PROJECT_FILES = ("dbt_project.yml", "profiles.yml")


class Receipt:
    """The inputs are noted at once, so that an edit during the run is not taken for built."""

    def __init__(self, name: str, data: Path | None, warehouse: Path, settings: str) -> None:
        self.name, self.warehouse = name, Warehouse(warehouse)
        self.file = warehouse / "target" / f"{name}.receipt"
        try:
            self.inputs = fingerprint(self._data(data), settings, self._code(), _environment())
        except (OSError, yaml.YAMLError):
            self.inputs = ""  # the build says what cannot be read

    def stands(self, outputs: Iterable[Path]) -> bool:
        try:
            inputs, left = self.file.read_text().split()
            return inputs == self.inputs and left == self._outputs(outputs)
        except (OSError, ValueError):
            return False

    def write(self, outputs: Iterable[Path]) -> None:
        """Without one, the next run only takes longer."""
        with suppress(OSError):
            write_whole(self.file, f"{self.inputs} {self._outputs(outputs)}")

    def _outputs(self, outputs: Iterable[Path]) -> str:
        return self._contents(self.name, self.warehouse.folder, outputs)

    def _data(self, data: Path | None) -> object:
        folder = (data or Path("data")).absolute()
        if data is None and not folder.is_dir():
            return None
        return data is None, self._contents("data", folder, data_files(folder, self.warehouse))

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
