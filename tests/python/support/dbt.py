"""Runs dbt on this checkout in a subprocess, against a warehouse folder of the test's own."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import duckdb

PROJECT = Path(__file__).parents[3]


def query(database, sql, parameters=None):
    """The rows of a query on a DuckDB file, as tuples."""
    with duckdb.connect(database, read_only=True) as connection:
        return connection.execute(sql, parameters).fetchall()


@dataclass(frozen=True)
class Build:
    warehouse: Path
    returncode: int
    output: str

    @property
    def published(self):
        """The file users open. Only a whole, passing build writes it."""
        return self.warehouse / "spotkick.duckdb"

    @property
    def database(self):
        """The private database, which also holds what a partial or failed build made."""
        return self.warehouse / "build.duckdb"

    def query(self, sql, parameters=None):
        return query(self.database, sql, parameters)

    def frame(self, sql, parameters=None):
        with duckdb.connect(self.database, read_only=True) as connection:
            return connection.execute(sql, parameters).df()


def start_dbt(warehouse, *arguments, data=None, vars=None, project=PROJECT):
    """Starts `dbt <arguments>`; its stdout carries both output streams."""
    warehouse.mkdir(parents=True, exist_ok=True)
    # dbt parses afresh when the profile changes, so every run calls its warehouse ".".
    environment = os.environ | {"SPOTKICK_WAREHOUSE": ".", "DBT_USE_COLORS": "false"}
    environment["DBT_TARGET_PATH"] = str(warehouse / "target")
    environment.pop("SPOTKICK_DATA", None)
    if data is not None:
        environment["SPOTKICK_DATA"] = str(Path(data).absolute())
    command = [
        Path(sys.executable).with_name("dbt"),
        *arguments,
        *("--project-dir", project, "--profiles-dir", project),
        *("--log-path", warehouse / "logs"),
        *("--vars", json.dumps(vars or {})),
    ]
    return subprocess.Popen(
        command,
        cwd=warehouse,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def run_dbt(warehouse, *arguments, data=None, vars=None, project=PROJECT):
    """Runs `dbt <arguments>` to its end, starting from the last parse made with the same vars."""
    warehouse = Path(warehouse).absolute()
    parse = warehouse / "target" / "partial_parse.msgpack"
    vars_key = hashlib.sha256(json.dumps(vars or {}).encode()).hexdigest()
    shared_parse = project / "target" / "test-parses" / vars_key
    if shared_parse.exists():
        _copy_atomically(shared_parse, parse)
    process = start_dbt(warehouse, *arguments, data=data, vars=vars, project=project)
    output, _ = process.communicate()
    if parse.exists():
        _copy_atomically(parse, shared_parse)
    return Build(warehouse, process.returncode, output)


def dbt_build(warehouse, *, data=None, select=None, vars=None, unit_tests=False, check=True):
    """Runs `dbt build`, on the demo unless `data` names a folder.

    dbt's unit tests do not depend on the data, so they are left out unless `unit_tests`.
    With `check`, a failed build fails the test and shows dbt's output.
    """
    arguments = ["build"]
    if select:
        arguments += ["--select", select]
    if not unit_tests:
        arguments += ["--exclude-resource-type", "unit_test"]
    build = run_dbt(warehouse, *arguments, data=data, vars=vars)
    assert build.returncode == 0 or not check, build.output
    return build


def _copy_atomically(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_suffix(f".{os.getpid()}")
    shutil.copyfile(source, partial)
    partial.replace(target)
