"""A note of what a run read and left, by which the next can tell that it has nothing to do."""

import os
import sys
from collections.abc import Iterable
from hashlib import sha256
from importlib.metadata import distributions
from pathlib import Path

from spotkick.data_folder import files_under, stamp_of
from spotkick.locations import PACKAGE, project_folder

PROJECT_PARTS = ("macros", "models", "python_models", "seeds", "tests/dbt", "docs/dbt")
PROJECT_FILES = ("dbt_project.yml", "profiles.yml")


class Receipt:
    """The inputs are noted at once, so that an edit during the run is not taken for built."""

    def __init__(self, name: str, data: Path | None, warehouse: Path, settings: str) -> None:
        self.file = warehouse / "target" / f"{name}.receipt"
        try:
            self.inputs = _digest(_data(data, warehouse), settings, _code(), _environment())
        except OSError:
            self.inputs = ""  # the build says what cannot be read

    def stands(self, outputs: Iterable[Path]) -> bool:
        try:
            return bool(self.inputs) and self.file.read_text() == self._text(outputs)
        except (OSError, UnicodeError):
            return False

    def write(self, outputs: Iterable[Path]) -> None:
        self.file.parent.mkdir(exist_ok=True)
        self.file.write_text(self._text(outputs))

    def _text(self, outputs: Iterable[Path]) -> str:
        return _digest(self.inputs, [(path.name, stamp_of(path)) for path in outputs])


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()


def _data(data: Path | None, warehouse: Path) -> object:
    folder = (data or Path("data")).absolute()
    if data is None and not folder.is_dir():
        return None
    files = files_under(folder, frozenset({warehouse.resolve()}))
    return data is None, [(file, stamp_of(file)) for file in files]


def _code() -> object:
    project = project_folder()
    files = [project / name for name in PROJECT_FILES]
    for folder in (PACKAGE, *(project / part for part in PROJECT_PARTS)):
        files += (file for file in files_under(folder) if file.suffix != ".pyc")
    return [(file, stamp_of(file)) for file in files]


def _environment() -> object:
    libraries = sorted((found.name, found.version) for found in distributions())
    variables = sorted(item for item in os.environ.items() if item[0].startswith("DBT_"))
    return sys.version, libraries, variables
