"""Fixtures for the data that cannot be committed, and for whole builds that tests share."""

import gc
import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from support.dbt import Build, dbt_build
from support.real_sources import SHEET_KICKS, add_world_cup, data_folder


def pytest_configure():
    gc.set_threshold(50_000)  # as the command does: PyMC and dbt leave many objects to walk
    # Tests that run side by side fill the cores, so more threads or workers would only cost time.
    os.environ.update(OPENBLAS_NUM_THREADS="1", LOKY_MAX_CPU_COUNT="1")


def folder_named_by(variable, holds):
    if not os.environ.get(variable):
        pytest.skip(f"{variable} does not name a folder of {holds}")
    folder = Path(os.environ[variable]).absolute()
    assert folder.is_dir(), f"{variable} names {folder}, which is not a folder"
    return folder


@pytest.fixture(scope="session")
def real_data():
    """A folder of data folders: whoscored/, statsbomb/, wyscout/ and sheets/."""
    return folder_named_by("SPOTKICK_TEST_DATA", "real match data")


@pytest.fixture(scope="session")
def reference():
    """A folder of answers that other software gave on the real data."""
    return folder_named_by("SPOTKICK_TEST_REFERENCE", "reference answers")


@pytest.fixture(scope="session")
def simulated_club():
    """The data folder of a club that was simulated elsewhere. Its truth is in `reference`."""
    return folder_named_by("SPOTKICK_TEST_CLUB", "a simulated club")


@pytest.fixture(scope="session")
def uv():
    """The uv program, which `uv run` names in UV."""
    program = os.environ.get("UV") or shutil.which("uv")
    if not program:
        pytest.skip("uv is not on the PATH")
    return program


@pytest.fixture(scope="session")
def shared_warehouses(tmp_path_factory):
    """Where whole builds are kept. Those already in SPOTKICK_TEST_WAREHOUSES are used as found."""
    if kept := os.environ.get("SPOTKICK_TEST_WAREHOUSES"):
        return Path(kept).absolute()
    own = tmp_path_factory.getbasetemp()
    whole_run = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    return whole_run / "warehouses"


def published_once(warehouse, data=None, vars=None):
    published = warehouse / "spotkick.duckdb"
    with FileLock(warehouse.with_suffix(".lock")):
        if not published.exists():
            dbt_build(warehouse, data=data, vars=vars, unit_tests=True)
    return published


@pytest.fixture(scope="session")
def demo_warehouse(shared_warehouses):
    """The published file of a default build of the demo. Open it read-only."""
    return published_once(shared_warehouses / "demo")


@pytest.fixture(scope="session")
def whoscored_warehouse(shared_warehouses, real_data):
    """The published file of a build of the real WhoScored matches. Open it read-only."""
    vars = {"backtest_last_season": 2023}  # as in .ci/run
    return published_once(shared_warehouses / "whoscored", real_data / "whoscored", vars)


@pytest.fixture(scope="session")
def everything(shared_warehouses, real_data, tmp_path_factory):
    """A build of all the real sheets and feeds together, without fits."""
    warehouse = shared_warehouses / "everything"
    log = warehouse / "passed.log"
    with FileLock(warehouse.with_suffix(".lock")):
        if not log.exists():
            feeds = ["whoscored", "statsbomb", "wyscout"]
            data = data_folder(tmp_path_factory.mktemp("everything"), real_data, SHEET_KICKS, feeds)
            add_world_cup(data, real_data)
            select = (
                "+players +data_checks +data_issues +player_aliases +player_link_doubts"
                " +player_name_words +team_spellings +squads"
            )
            log.write_text(dbt_build(warehouse, data=data, select=select).output)
    return Build(warehouse, 0, log.read_text())
