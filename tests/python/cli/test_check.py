"""`spotkick check`: a page whatever the data's size, with no fit and nothing published."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.dbt import PROJECT
from support.models import sheet_models

from spotkick.build.receipt import project_files
from spotkick.quality.checkup.facts import MODELS, read_facts
from spotkick.quality.checkup.page import render_page

HEADER = "date,team,opponent,taker,keeper,outcome,foot\n"
CUP = HEADER + (
    "2024-05-01,Reds,Blues,Anvil,Gasket,goal,left\n"
    "2024-05-08,Reds,Greens,Bobbin,Hasp,saved,elbow\n"
    "2024-05-15,Reds,Whites,Anvil,Ingot,,left\n"
)
SCOUT = HEADER + "2024-05-01,Reds,Blues,Anvil,Gasket,goal,left\n"


def write_sheets(folder, sheets):
    for name, text in sheets.items():
        (folder / "sheets" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "sheets" / name).write_text(text)
    return folder


def page_of(folder, sheets):
    """The page on sheets that passed the gate."""
    models = sheet_models(write_sheets(folder, sheets))
    models.connection.execute("""
        create table data_checks ("check" text, column_name text, scope text, detail text,
            success boolean);
    """)
    for model in MODELS:
        models.build(model)
    return render_page(read_facts(models.connection), Path("build.duckdb"))


def unwrapped(page):
    return " ".join(page.split())


def test_the_page_says_what_became_of_each_row_and_what_to_do(tmp_path):
    page = unwrapped(page_of(tmp_path, {"cup.csv": CUP, "\x1b[2J[red]{}.csv": SCOUT}))
    assert "sheets/cup.csv 3 33% 100% 0% 0%" in page
    assert "4 rows are 3 kicks" in page
    assert "share 1 kick" in page
    assert "(no_outcome): 1 kick in sheets/cup.csv. Fill it in" in page
    assert "in sheets/cup.csv, row 3. The foot 'elbow' is not understood" in page
    assert "map it under `values`" in page
    assert "Men: 2 of 3 kicks count" in page
    assert "sheets/\\x1b[2J[red]{}.csv" in page
    assert "\x1b" not in page


def test_many_sheets_still_make_one_page(tmp_path):
    row = "{}-05-01,Reds,Blues,Anvil{},Gasket{},goal,elbow\n"
    sheets = {
        f"{'old/' * (year < 1980)}{year}.csv": HEADER + row.format(year, year, year)
        for year in range(1940, 2020)
    }
    page = page_of(tmp_path, sheets)
    assert len(page.splitlines()) < 50
    assert "sheets/old/ (40 sheets) 40 100%" in unwrapped(page)
    assert "30 more sources 30 100%" in unwrapped(page)
    assert "(unrecorded_misses): 80 kicks" in unwrapped(page)
    assert "`complete: true` in a folder's _folder.yml" in unwrapped(page)
    assert "The men cannot be ranked" in page


@pytest.mark.slow
def test_the_command_fits_and_publishes_nothing_and_fails_with_the_gate(tmp_path):
    def check():
        command = [sys.executable, "-X", "importtime", "-m", "spotkick", "check"]
        options = ["--data", tmp_path / "data", "--warehouse", tmp_path]
        return subprocess.run([*command, *options], capture_output=True, text=True)

    published = tmp_path / "spotkick.duckdb"
    published.write_text("as it was")
    write_sheets(tmp_path / "data", {"cup.csv": CUP, "scout.csv": SCOUT})
    passed = check()
    assert passed.returncode == 0, passed.stderr[-2000:]
    assert passed.stdout.startswith("Read\n")
    assert "4 rows are 3 kicks" in passed.stdout
    imported = {line.rpartition("|")[2].strip() for line in passed.stderr.splitlines()}
    assert "duckdb" in imported
    assert "pymc" not in imported

    flipped = "taker,outcome,shot_zone,dive_zone\n" + "Cog,saved,left,right\n" * 20
    write_sheets(tmp_path / "data", {"flipped.csv": flipped})
    failed = check()
    assert failed.returncode == 1
    assert "sheets/flipped.csv (dive_matches_saved_shot): A keeper who saves" in failed.stderr
    assert published.read_text() == "as it was"


@pytest.mark.slow
def test_a_warehouse_still_builds_once_the_project_has_moved(tmp_path):
    project = tmp_path / "here"
    for file in [*project_files(PROJECT), *PROJECT.glob("src/**/*.*")]:
        copy = project / file.relative_to(PROJECT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    for name, sheet in [("there", CUP), ("again", SCOUT)]:
        project = project.rename(tmp_path / name)
        write_sheets(tmp_path / "data", {"cup.csv": sheet})
        (tmp_path / "warehouse/build.duckdb").unlink(missing_ok=True)
        environment = {k: v for k, v in os.environ.items() if not k.startswith("SPOTKICK_")}
        environment["PYTHONPATH"] = str(project / "src")
        command = [sys.executable, "-m", "spotkick", "check"]
        assert subprocess.run(command, cwd=tmp_path, env=environment).returncode == 0
