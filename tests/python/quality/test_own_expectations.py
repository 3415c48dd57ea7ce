"""A user's expectations.yml, as the docs give it, through the commands."""

import re
import subprocess
import sys

import duckdb
import pytest
from support.dbt import PROJECT
from support.models import feed_models
from support.sheet_files import write_files

SHEET = """
    taker,keeper,outcome,kick_type,foot
    Ada Ash,Kim Oak,goal,in_play,left
    Bea Birch,,goal,training,right
    Cy Cedar,,saved,shootout,right
"""


def documented_suite():
    page = (PROJECT / "docs/data-checks.md").read_text()
    return re.search(r"```yaml\n(expectations:.+?)```", page, re.DOTALL)[1]


@pytest.mark.slow
def test_an_expectation_of_a_users_own_stops_a_build_until_it_is_a_warning(tmp_path):
    data, warehouse = write_files(tmp_path / "data", {"cup.csv": SHEET}), tmp_path / "warehouse"

    def run(command):
        arguments = ["-m", "spotkick", command, "--data", data, "--warehouse", warehouse]
        return subprocess.run([sys.executable, *arguments], capture_output=True, text=True)

    assert run("check").returncode == 0
    (data / "expectations.yml").write_text(documented_suite())
    for stopped in (run("check"), run("build")):
        assert stopped.returncode == 1
        assert "(keeper_is_named): Every match kick names its keeper." in stopped.stderr
        assert "sheets/cup.csv, row 4" in stopped.stderr
        assert "Traceback" not in stopped.stderr
    assert not (warehouse / "spotkick.duckdb").exists()
    assert not list(warehouse.glob("cache/fits/*/*"))

    (data / "expectations.yml").write_text(documented_suite().replace("critical", "warning"))
    warned = run("check")
    assert warned.returncode == 0
    assert "In all sources: Every match kick names its keeper." in warned.stdout


@pytest.mark.parametrize("name", ["expectations.yaml", "Expectations.yml", "expectations.json"])
def test_a_file_under_nearly_that_name_is_not_passed_over(tmp_path, name):
    (write_files(tmp_path, {"cup.csv": SHEET}) / name).write_text(documented_suite())
    with pytest.raises(duckdb.Error, match=rf"No reader takes {name}.* and expectations\.yml"):
        feed_models(tmp_path).build("stg_data_files")
