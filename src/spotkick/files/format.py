"""The version of the published file's format."""

from pathlib import Path

# As in models/marts/build_info.sql.
FORMAT_VERSION = 3


def is_outdated(published: Path) -> bool:
    """False for a file that cannot be read at all: whoever opens it says why."""
    import duckdb

    try:
        with duckdb.connect(published, read_only=True) as connection:
            [(version,)] = connection.sql("select format_version from build_info").fetchall()
    except duckdb.Error:
        return False
    return bool(version < FORMAT_VERSION)
