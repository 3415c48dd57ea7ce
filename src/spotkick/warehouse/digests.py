"""The digests of files' contents. A file is read again only when its size or times have moved."""

import json
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from spotkick import fingerprints
from spotkick.warehouse.folder import Warehouse
from spotkick.whole_file import write_whole


def digests_of(files: Iterable[Path], warehouse: Warehouse, kind: str) -> list[str]:
    """`kind` names the set of files, whose last digests the warehouse folder keeps."""
    memo = warehouse.cache / "digests" / f"{kind}.json"
    try:
        known = dict(json.loads(memo.read_bytes()))
    except (OSError, TypeError, ValueError):
        known = {}
    stamps = {file: _stamp_of(file) for file in files}
    if unknown := [file for file, stamp in stamps.items() if stamp not in known]:
        with ThreadPoolExecutor() as pool:
            known |= zip(
                map(stamps.get, unknown), pool.map(fingerprints.of_file, unknown), strict=True
            )
        with suppress(OSError):
            write_whole(memo, json.dumps({stamp: known[stamp] for stamp in stamps.values()}))
    return [known[stamp] for stamp in stamps.values()]


def _stamp_of(file: Path) -> str:
    """ctime moves even when a copy or an unzip keeps the old modification time."""
    status = file.stat()
    return f"{file.absolute()} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
