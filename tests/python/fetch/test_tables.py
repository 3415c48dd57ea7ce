"""The two research tables, as R data files on a loopback server."""

import csv
import hashlib
import subprocess
import sys

import pandas as pd
import pytest
import rdata
from support.dbt import query
from support.real_sources import SHEET_KICKS

from spotkick.fetch.tables import BUNDESLIGA_TABLE, TRANSFERMARKT_TABLE
from spotkick.read.sheets import read_sheets

TABLES = {"bundesliga": BUNDESLIGA_TABLE, "transfermarkt": TRANSFERMARKT_TABLE}
KICKS = {
    "goalkeeper": ["Tor, Otto", "Tor, Otto"],
    "penaltytaker": ["Schütz, Jörg", "Schütz, Jörg"],
    "result": ["Tor", "drüber"],
    "minute": [38.0, 90.0],
    "gkclub": ["Heim", "Heim"],
    "ptclub": ["Gast", "Gast"],
    "homegame": ["2", "2"],
    "goaldiff": ["0", "-1"],
}


@pytest.fixture
def fetch_invented(fetch, server, tmp_path):
    def run(name_in_r="penalties"):
        download = tmp_path / "penalties.rda"
        if not download.exists():
            frame = pd.DataFrame(KICKS, dtype="category").astype({"minute": float})
            rdata.write_rda(download, {name_in_r: frame})
        server.files = {download.name: download.read_bytes()}
        manifest = tmp_path / "manifest"
        manifest.write_text(f"{hashlib.sha256(download.read_bytes()).hexdigest()}  penalties.rda")
        return fetch("bundesliga", "--manifest", manifest)

    return run


@pytest.fixture
def fetch_real(fetch, server, real_data):
    server.files = {path.name: path.read_bytes() for path in (real_data / "downloads").iterdir()}
    return fetch


def test_a_table_arrives_as_a_sheet_that_reads_with_its_credit(fetch_invented, data):
    output = fetch_invented().output
    assert output.index("GPL") < output.index("Kicks in")
    *kicks, sheet = read_sheets(data).to_pylist()[:3]
    assert [(kick["taker"], kick["outcome"], kick["minute"]) for kick in kicks] == [
        ("Schütz, Jörg", "goal", 38),
        ("Schütz, Jörg", "off_target", 90),
    ]
    assert "Geppert" in sheet["credit"]


def test_the_terms_come_first_and_another_file_is_refused(fetch, server, installed):
    server.files = {"D05.RData": b"another version"}
    result = fetch("transfermarkt", "--retries", 0)
    assert result.exit_code == 1
    assert result.output.index("states no licence") < result.output.index("checksum")
    assert installed("sheets") == {}


@pytest.mark.parametrize("name", ["bundesliga.csv", "Bundesliga.xlsx"])
def test_a_sheet_of_the_users_is_never_replaced(fetch_invented, data, installed, name):
    (data / "sheets").mkdir(parents=True)
    (data / "sheets" / name).write_text("mine")
    result = fetch_invented()
    assert result.exit_code == 1
    assert f"{name} is not the table" in result.output
    assert installed("sheets") == {name: b"mine"}


def test_an_edited_mapping_file_is_kept(fetch_invented, data, installed):
    fetch_invented()
    (data / "sheets/bundesliga.yml").write_text("mine")
    assert "Your bundesliga.yml is kept" in fetch_invented().output
    assert installed("sheets")["bundesliga.yml"] == b"mine"


def test_a_download_without_the_table_is_named(fetch_invented, installed):
    assert "no R table `penalties`" in fetch_invented(name_in_r="other").output
    assert installed("sheets") == {}


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


@pytest.mark.slow
@pytest.mark.parametrize("name", TABLES)
def test_the_real_table_equals_its_known_copy_and_is_fetched_once(
    fetch_real, server, data, real_data, name
):
    sheet = TABLES[name].sheet
    assert fetch_real(name).exit_code == 0
    rows = rows_of(data / "sheets" / sheet)
    assert len(rows) - 1 == SHEET_KICKS[sheet]
    assert rows == rows_of(real_data / "sheets/sheets" / sheet)
    records = read_sheets(data)
    assert records["error"].null_count == records["issue"].null_count == len(records)

    assert "already there" in fetch_real(name).output
    assert len(server.requests) == 1


@pytest.mark.extended
def test_a_build_publishes_both_with_no_further_step(fetch_real, data, tmp_path):
    for name in TABLES:
        fetch_real(name)
    command = ["-m", "spotkick", "build", "--data", data, "--warehouse", tmp_path / "w"]
    subprocess.run([sys.executable, *command], check=True)
    published = tmp_path / "w/spotkick.duckdb"
    [bundesliga, transfermarkt] = query(published, "select n_records, credit from sources")
    assert (bundesliga[0], transfermarkt[0]) == (4_599, 62_357)
    assert "Geppert" in bundesliga[1]
    assert "Vollmer" in transfermarkt[1]
    record = "select n_successes, n_kicks from taker_rankings where player_name = 'Manfred Kaltz'"
    assert query(published, record) == [(53, 60)]  # The Bundesliga's record.
