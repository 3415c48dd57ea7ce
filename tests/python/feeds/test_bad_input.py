"""Input that must stop the build, with its file and cause and no traceback."""

import json
import os

import pytest
from support import match_files as files
from support import opta_files
from support.dbt import dbt_build
from support.match_files import write_json

from spotkick.files.warehouse import Warehouse
from spotkick.read.data_folder import list_data_files


def failure(tmp_path, select):
    build = dbt_build(tmp_path / "w", data=tmp_path / "data", select=select, check=False)
    assert build.returncode != 0
    assert "Traceback" not in build.output
    return build.output


@pytest.mark.slow
def test_each_broken_file_is_named_with_its_cause(tmp_path):
    data = tmp_path / "data"
    match = files.whoscored_match(files.whoscored_penalty(109))
    write_json(data / "whoscored/L_2324/1.json", match)
    (data / "whoscored/L_2324/2.json").write_text(json.dumps(match)[:-40])
    odd_outcome = files.statsbomb_penalty(109, "Retaken", [120, 40, 1])
    write_json(data / "statsbomb/events/3.json", files.statsbomb_events(odd_outcome))
    write_json(data / "wyscout/events_Italy.json", [{"wyId": 1}])
    (data / "wyscout/players.json").touch()
    opta_files.write(data, {"cut.xml": opta_files.f24(1, opta_files.whole_match([]))[:-40]})

    output = failure(tmp_path, "+stg_opta_coded__events +stg_statsbomb__kicks +stg_wyscout__kicks")

    assert 'L_2324/2.json", at byte' in output
    assert "unexpected end of data" in output
    assert 'statsbomb/events/3.json, event 3: unknown outcome "Retaken"' in output
    assert "opta/cut.xml is cut off" in output
    assert "events_Italy.json is not a Wyscout events file" in output
    assert "wyscout/players.json is empty" in output


@pytest.mark.slow
def test_a_data_file_that_no_reader_takes_is_refused(tmp_path):
    strays = [
        "kicks.csv",
        "sheet/kicks.csv",
        "sheets/kicks.xls",
        "whoscored/1.json",
        "wyscout/events.zip",
    ]
    for name in [*strays, "player_links.csv", "sheets/kicks.yml"]:
        write_json(tmp_path / "data" / name, None)
    assert f"No reader takes {', '.join(strays)}." in failure(tmp_path, "+stg_data_files")


@pytest.mark.slow
def test_a_named_folder_without_kicks_is_an_error_and_not_the_demo(tmp_path):
    (tmp_path / "data").mkdir()
    assert "holds no kicks" in failure(tmp_path, "+stg_kicks")


@pytest.mark.slow
def test_no_input_at_all_gives_the_demo_and_says_so(tmp_path):
    build = dbt_build(tmp_path, select="+stg_demo__kicks")
    assert "building the simulated demo" in build.output
    assert build.query("select distinct source from staging.stg_demo__kicks") == [("demo",)]


def test_a_named_folder_that_does_not_exist_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setenv("SPOTKICK_DATA", str(tmp_path / "dta"))
    [row] = list_data_files(Warehouse(tmp_path / "warehouse")).to_pylist()
    assert str(tmp_path / "dta") in row["error"]


def test_the_listing_follows_links_but_not_loops_or_the_warehouse(tmp_path, monkeypatch):
    write_json(tmp_path / "elsewhere/events/1.json", [])
    write_json(tmp_path / "data/warehouse/manifest.json", {})
    (tmp_path / "data/statsbomb").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "elsewhere/back").symlink_to(tmp_path / "data")
    monkeypatch.setenv("SPOTKICK_DATA", str(tmp_path / "data"))
    listing = list_data_files(Warehouse(tmp_path / "data/warehouse"))
    assert listing["source_file"].to_pylist() == ["statsbomb/events/1.json"]


def test_the_listing_reads_no_database_cache_or_pipe_beside_the_data(tmp_path, monkeypatch):
    for name in ("club.duckdb", "club.duckdb.wal", "cache/fits/a.parquet", "sheets/cup.csv"):
        write_json(tmp_path / name, [])
    os.mkfifo(tmp_path / "pipe")
    monkeypatch.setenv("SPOTKICK_DATA", str(tmp_path))
    listed = list_data_files(Warehouse(tmp_path))["source_file"].to_pylist()
    assert listed == ["pipe", "sheets/cup.csv"]
