"""The digests of files' contents. A file is read again only when its size or times have moved."""

import json
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from spotkick.files import fingerprints
from spotkick.files.warehouse import Warehouse
from spotkick.files.whole_file import write_whole


def digests_of(files: Iterable[Path], warehouse: Warehouse, kind: str) -> list[str]:
    """`kind` names the set of files, whose last digests the warehouse folder keeps."""
    memo = warehouse.cache / "digests" / f"{kind}.json"
    try:
        known = dict(json.loads(memo.read_bytes()))
    except (OSError, TypeError, ValueError):
        known = {}
    stamps = {_stamp_of(file): file for file in files}
    if unknown := [stamp for stamp in stamps if stamp not in known]:
        with ThreadPoolExecutor() as pool:
            known |= zip(unknown, pool.map(_digest_of, [stamps[x] for x in unknown]), strict=True)
        with suppress(OSError):
            write_whole(memo, json.dumps({stamp: known[stamp] for stamp in stamps}))
    return [known[stamp] for stamp in stamps]


def _digest_of(file: Path) -> str:
    """What cannot be read goes by its stamp. If it is data, its reader will say why."""
    with suppress(PermissionError):
        if file.is_file():
            return fingerprints.of_file(file)
    return _stamp_of(file)


def _stamp_of(file: Path) -> str:
    """ctime moves even when a copy or an unzip keeps the old modification time."""
    status = file.stat()
    return f"{file.absolute()} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
