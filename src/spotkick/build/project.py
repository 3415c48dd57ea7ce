"""Runs the dbt project from any working directory, writing only under the warehouse folder."""

import errno
import logging
import os
import re
import textwrap
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path

import yaml
from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.artifacts.schemas.run import RunExecutionResult
from dbt.cli.main import dbtRunner, dbtRunnerResult

from spotkick.build.progress import BuildProgress
from spotkick.files.locations import project_folder

# What dbt and DuckDB put around a message, which means nothing to someone with a bad file.
WRAPPING = re.compile(
    r"^\s*(Runtime|Compilation|Database) Error( in .*)?\n|Invalid Input Error: |^\s*> .*macro.*\n?"
    r"|^\s*> called by .*\n?",
    re.MULTILINE,
)


class BuildError(Exception):
    """Why nothing was published."""


def run_build(
    data: Path | None, warehouse: Path, settings: str, *, full_refresh: bool, verbose: bool
) -> None:
    options = ["--full-refresh"] if full_refresh else []
    _dbt_build(data, warehouse, settings, options, None if verbose else BuildProgress())


def build_only(
    models: Iterable[str], changed: Iterable[str], data: Path | None, warehouse: Path, settings: str
) -> None:
    """Quietly builds `models` and all that they read, or as much as follows the `changed` ones.

    It uses the database of a whole build, so neither reads a match file that the other has read.
    """
    # target/run_results.json stays that of the last whole build.
    starts = [f"{model}+," for model in changed] or [""]
    options = ["--no-write-json", "--select", *(f"{s}+{m}" for m in models for s in starts)]
    _dbt_build(data, warehouse, settings, options, BuildProgress(shows_messages=False))


def _dbt_build(
    data: Path | None,
    warehouse: Path,
    settings: str,
    options: list[str],
    progress: BuildProgress | None,
) -> None:
    """With no `progress`, dbt prints its own log."""
    _check_mapping(settings)
    try:
        (warehouse / "logs").mkdir(parents=True, exist_ok=True)
        _forget_a_parse_from_elsewhere(warehouse / "target")
    except OSError as error:
        raise BuildError(f"Cannot write in {warehouse}: {error.strerror}.") from error
    os.environ["SPOTKICK_WAREHOUSE"] = str(warehouse.absolute())
    if data is None:
        os.environ.pop("SPOTKICK_DATA", None)
    else:
        os.environ["SPOTKICK_DATA"] = str(data.absolute())

    project = str(project_folder())
    arguments = [
        "build",
        *("--project-dir", project, "--profiles-dir", project),
        *("--profile", "spotkick", "--target", "build"),
        *("--target-path", str(warehouse.absolute() / "target")),
        *("--log-path", str(warehouse.absolute() / "logs")),
        "--no-use-colors",
        *("--log-level", "none" if progress else "info", "--log-level-file", "debug"),
        # Unit tests check the project's SQL on fixed rows, whatever the data.
        *("--exclude-resource-type", "unit_test"),
        *("--vars", settings),
        *options,
    ]
    # A log that cannot be written must not bury the reason under a traceback a line.
    logging.raiseExceptions = False
    with progress or nullcontext():
        result = dbtRunner(callbacks=[progress.show] if progress else []).invoke(arguments)
    if result.success:
        # dbt would keep the file open until the process ends.
        DuckDBConnectionManager.close_all_connections()
        return
    failures = _failures(result)
    for cause in map(os.strerror, (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)):
        if any(cause in failure for failure in failures):
            raise BuildError(f"Cannot write in {warehouse}: {cause}. Make room, and build again.")
    raise BuildError("\n\n".join(failures))


def _forget_a_parse_from_elsewhere(target: Path) -> None:
    """dbt's saved parse holds the seeds' whole paths, and does not notice that they have moved."""
    note, here = target / "project_folder", os.fsencode(project_folder())
    if not note.is_file() or note.read_bytes() != here:
        (target / "partial_parse.msgpack").unlink(missing_ok=True)
        target.mkdir(exist_ok=True)
        note.write_bytes(here)


def _check_mapping(settings: str) -> None:
    try:
        is_mapping = isinstance(yaml.safe_load(settings), dict)
    except yaml.YAMLError:
        is_mapping = False
    if not is_mapping:
        raise BuildError(f"--vars must look like '{{priors: vague, draws: 2000}}', not: {settings}")


def _failures(result: dbtRunnerResult) -> list[str]:
    if isinstance(result.exception, KeyboardInterrupt):
        raise result.exception
    if result.exception:
        return [_unwrap(str(result.exception))]
    assert isinstance(result.result, RunExecutionResult)
    messages = [
        f"The test {step.node.name} failed: {step.message}"
        if step.status == "fail"
        else _unwrap(str(step.message))
        for step in result.result.results
        if step.status in ("error", "fail")
    ]
    return list(dict.fromkeys(messages))


def _unwrap(message: str) -> str:
    return textwrap.dedent(WRAPPING.sub("", message)).strip()
