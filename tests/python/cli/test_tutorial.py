"""docs/tutorial.md, followed as it stands: its commands are run, and its rows typed in."""

import csv
import os
import re
import shlex
import subprocess
import sys

import pytest
from support.dbt import PROJECT, query

pytestmark = pytest.mark.slow

PAGE = (PROJECT / "docs/tutorial.md").read_text(encoding="utf-8")
STEP = re.compile(
    r"```sh\n(?P<command>.+)\n```"
    r"|^`(?P<sheet>\w+\.csv)` .+\n\n(?P<table>(?:\|.+\n)+)"
    r"|`(?P<file>\w+\.txt)`.+\n\n```text\n(?P<text>[^`]+)```",
    re.MULTILINE,
)


def type_in(sheet, table):
    headings, _, *rows = (line.strip("| ").split(" | ") for line in table.splitlines())
    own = sheet.read_text(encoding="utf-8-sig").strip().split(",")
    with sheet.open("a", encoding="utf-8", newline="") as file:
        csv.DictWriter(file, own).writerows(dict(zip(headings, row, strict=True)) for row in rows)


def run(command, folder):
    environment = {k: v for k, v in os.environ.items() if not k.startswith("SPOTKICK_")}
    arguments = [sys.executable, "-m", *shlex.split(command)]
    result = subprocess.run(arguments, cwd=folder, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, f"{command}\n{result.stdout}{result.stderr}"


def test_the_page_leads_from_init_to_a_dossier(tmp_path):
    steps = [*STEP.finditer(PAGE)]
    assert sum(bool(step["command"]) for step in steps) == PAGE.count("```sh")
    for step in steps:
        if step["command"]:
            run(step["command"], tmp_path)
        elif step["sheet"]:
            type_in(tmp_path / "data/sheets/club" / step["sheet"], step["table"])
        else:
            (tmp_path / step["file"]).write_text(step["text"], encoding="utf-8")

    warehouse = tmp_path / "warehouse"
    kinds = "select population, kick_type, count(*) from kicks group by all order by all"
    expected = [("women", "in_play", 4), ("women", "training", 4)]
    assert query(warehouse / "spotkick.duckdb", kinds) == expected
    dossier, keeper, live = (
        (warehouse / name).read_text(encoding="utf-8") for name in re.findall(r"`(.+\.html)`", PAGE)
    )
    squad = re.findall(r"^\| (\w+ \w+) \| \d+ \|", PAGE, re.MULTILINE)
    assert len(squad) == 11
    assert [name for name in squad if name not in dossier or name not in live] == []
    assert "Sara Salmon" in keeper
