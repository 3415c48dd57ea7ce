"""A build is skipped only while nothing that it read or left has changed."""

import os
import shutil
import subprocess
import sys

import pytest
from support.dbt import query

from spotkick.build import receipt
from spotkick.files.warehouse import Warehouse

FILES = [
    "data/sheets/cup.csv",
    "data/sheets/cup.yml",
    "data/expectations.yml",
    "project/models/kicks.sql",
    "project/more_models/ours.sql",
    "project/dbt_project.yml",
    "project/profiles.yml",
    "package/bayes/fit.py",
    "warehouse/spotkick.duckdb",
    "warehouse/cache/fits/conversion-men-all/a.draws",
]


@pytest.fixture
def stands(tmp_path, monkeypatch):
    """Whether the receipt of a pretended build still stands."""
    for name in FILES:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("old")
    (tmp_path / "project/dbt_project.yml").write_text("model-paths: [models, more_models]")
    monkeypatch.setattr(receipt, "PACKAGE", tmp_path / "package")
    monkeypatch.setattr(receipt, "project_folder", lambda: tmp_path / "project")
    monkeypatch.setattr(receipt, "distributions", list)
    warehouse = Warehouse(tmp_path / "warehouse")

    def noted(settings="{}"):
        return receipt.Receipt(tmp_path / "data", warehouse.folder, settings)

    noted().write("build", warehouse.results)
    assert noted().stands("build", warehouse.results)
    return lambda settings="{}", **how: noted(settings).stands("build", warehouse.results, **how)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("change", ["edit", "delete"])
def test_any_file_that_changes_undoes_it(stands, tmp_path, name, change):
    file = tmp_path / name
    before = file.stat()
    if change == "delete":
        file.unlink()
    # As a copy that keeps the size and the time of the old file.
    while change == "edit" and file.stat().st_ctime_ns == before.st_ctime_ns:
        file.write_text(file.read_text().replace("old", "new").replace("more", "less"))
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert not stands()


def test_a_copy_with_new_timestamps_leaves_it_standing(stands, tmp_path):
    for folder in list(tmp_path.iterdir()):
        kept = folder.rename(tmp_path / "kept")
        shutil.copytree(kept, folder, copy_function=shutil.copy)
        shutil.rmtree(kept)
    assert stands()


def test_a_setting_a_variable_and_a_new_file_undo_it_but_no_report(stands, tmp_path, monkeypatch):
    (tmp_path / "warehouse/report.html").write_text("")
    assert stands()
    assert not stands(settings="{seed: 1}")
    with monkeypatch.context() as patch:
        patch.setenv("DBT_FULL_REFRESH", "true")
        assert not stands()
    (tmp_path / "data/players.csv").write_text("")
    assert not stands()


def test_it_tells_an_edit_to_sheets_from_any_other(stands, tmp_path):
    for name in ("sheets/cup.csv", "sheets/new.xlsx", "player_links.csv"):
        (tmp_path / "data" / name).write_text("new")
    assert (stands(), stands(but_for_sheets=True)) == (False, True)
    (tmp_path / "data/sheets/stray.ods").write_text("")
    assert not stands(but_for_sheets=True)


@pytest.mark.slow
def test_a_second_build_says_what_changed_and_a_third_has_nothing_to_do(tmp_path):
    sheet, warehouse = tmp_path / "data/sheets/cup.csv", tmp_path / "warehouse"
    sheet.parent.mkdir(parents=True)
    command = [sys.executable, "-m", "spotkick", "build", "--vars", "{backtest: false}"]
    command += ["--data", tmp_path / "data", "--warehouse", warehouse]

    def build(*outcomes):
        if outcomes:
            rows = [f"Anvil,Gasket,{outcome}" for outcome in outcomes]
            sheet.write_text("\n".join(["taker,keeper,outcome", "Bobbin,Hasp,goal", *rows]))
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    assert "no earlier build" in build("goal", "goal")
    assert "record 2/3, from 2/2" in build("goal", "goal", "saved")
    assert "sheets/cup.csv has 4 rows (+1)" in (warehouse / "spotkick_changes.md").read_text()
    sql = "select n_before, n_after from build_changes where topic = 'kicks'"
    assert query(warehouse / "spotkick.duckdb", sql) == [(3, 4)]

    shutil.rmtree(warehouse / "logs")
    assert "is up to date" in build()
    assert not (warehouse / "logs").exists()
    assert "cup.csv" not in (warehouse / "spotkick_changes.md").read_text()
