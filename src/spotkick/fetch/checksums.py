"""Manifests of checksums, in the form that md5sum and sha256sum print."""

import hashlib
import re
from pathlib import Path

from spotkick.fetch import FetchError

ALGORITHM_BY_DIGITS = {32: "md5", 64: "sha256"}
LINE = re.compile(r"([0-9a-fA-F]{64}|[0-9a-fA-F]{32})\s+\*?(?:\./)?(.+)")


def read_manifest(path: Path) -> dict[str, str]:
    """Checksums by file name."""
    checksums = {}
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    for number, line in enumerate(map(str.strip, lines), start=1):
        if entry := LINE.fullmatch(line):
            checksums[entry[2]] = entry[1].lower()
        elif line and not line.startswith("#"):
            raise FetchError(
                f"{path}, line {number}: expected an MD5 or SHA-256 checksum and a file name, "
                "as md5sum and sha256sum print them."
            )
    if not checksums:
        raise FetchError(f"{path} holds no checksums.")
    return checksums


def has_checksum(path: Path, checksum: str) -> bool:
    if not path.is_file():
        return False
    algorithm = hashlib.new(ALGORITHM_BY_DIGITS[len(checksum)], usedforsecurity=False)
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: algorithm).hexdigest() == checksum
