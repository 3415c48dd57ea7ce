"""Finished fits on disk, found again by everything that could change their numbers."""

from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from spotkick import bayes
from spotkick.bayes.settings import Settings

LIBRARIES = ("arviz-stats", "numba", "numpy", "nutpie", "pandas", "pymc", "pytensor", "scipy")
# Enough to try a setting and go back.
KEPT_VERSIONS = 2


def fingerprint(tables: Mapping[str, pd.DataFrame], settings: Settings) -> str:
    digest = sha256(_code_fingerprint() + repr(settings).encode())
    for name, table in tables.items():
        digest.update(repr((name, table.shape, list(table))).encode())
        digest.update(pd.util.hash_pandas_object(table, index=False).to_numpy().tobytes())
    return digest.hexdigest()[:32]


def load(folder: Path, key: str) -> pa.Table | None:
    path = folder / f"{key}.parquet"
    if not path.exists():
        return None
    path.touch()
    return pq.read_table(path, partitioning=None)


def store(folder: Path, key: str, table: pa.Table) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    partial = folder / "partial"
    pq.write_table(table, partial, use_dictionary=["kind", "quantity"], row_group_size=20_000)
    partial.replace(folder / f"{key}.parquet")
    newest_first = sorted(folder.glob("*.parquet"), key=lambda file: -file.stat().st_mtime_ns)
    for outdated in newest_first[KEPT_VERSIONS:]:
        outdated.unlink()


@cache
def _code_fingerprint() -> bytes:
    digest = sha256(repr([version(library) for library in LIBRARIES]).encode())
    for source in sorted(Path(bayes.__file__).parent.rglob("*.py")):
        digest.update(source.read_bytes())
    return digest.digest()
