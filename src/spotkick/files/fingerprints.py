"""How every cache knows that something has changed: by its contents, and never by its time."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from spotkick.files.locations import PACKAGE


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def of_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


@cache
def of_code(*parts: str, libraries: tuple[str, ...] = ()) -> str:
    """Of these modules and folders of the package, and the versions of the libraries they use."""
    patterns = [part + rest for part in parts for rest in (".py", "/**/*.py", "/**/*.sql")]
    sources = sorted(file for pattern in patterns for file in PACKAGE.glob(pattern))
    return fingerprint(*map(of_file, sources), *map(version, libraries))
