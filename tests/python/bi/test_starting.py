"""What `make bi` does about what it finds: a port in use, lost files, and a user's own work."""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect
from support.browser import browser
from support.dbt import PROJECT, query
from support.superset import PATIENCE_MS, Api, serving, signed_in

__all__ = ["browser"]

FORMAT_2 = "261c739"


def test_a_port_in_use_is_refused_at_once_with_advice(tmp_path):
    (tmp_path / "spotkick.duckdb").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        settings = {"SPOTKICK_WAREHOUSE": tmp_path, "SPOTKICK_BI_PORT": str(taken.getsockname()[1])}
        command = [sys.executable, PROJECT / "bi/serve.py"]
        result = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert result.returncode == 1
    assert "choose another port: SPOTKICK_BI_PORT=" in result.stderr


@pytest.mark.extended
def test_a_restart_mends_what_is_lost_and_keeps_the_users_work(browser, demo_warehouse, tmp_path):
    shutil.copy(demo_warehouse, tmp_path)
    home = tmp_path / "superset"

    def start_and(act):
        with serving(tmp_path) as address, signed_in(browser, address, tmp_path) as page:
            api = Api(page, address)
            found = api.listed("dashboard", "dashboard_title"), api.listed("chart", "slice_name")
            act(api, *found)
            return found

    def edit_and_delete(api, dashboards, charts):
        assert api("PUT", f"chart/{charts['Sources']}", slice_name="Our sources").ok
        own = {"datasource_id": 1, "datasource_type": "table", "viz_type": "table"}
        assert api("POST", "chart/", slice_name="Our chart", **own).ok
        assert api("POST", "dashboard/", dashboard_title="Ours").ok
        assert api("DELETE", f"dashboard/{dashboards['Penalties']}").ok

    _, first_charts = start_and(edit_and_delete)
    (home / "password").unlink()
    dashboards, charts = start_and(lambda *_: None)
    assert dashboards.keys() == {"Ours", "Penalties"}
    assert charts.keys() == first_charts.keys() - {"Sources"} | {"Our sources", "Our chart"}

    # An earlier version's dashboard has the same address and another uuid.
    with closing(sqlite3.connect(home / "superset.db")) as stored, stored:
        stored.execute("update dashboards set uuid = randomblob(16)")
    upgraded, same_charts = start_and(lambda *_: None)
    assert upgraded.keys() == {"Ours", "Penalties", "Penalties (earlier)"}
    assert upgraded["Penalties (earlier)"] == dashboards["Penalties"]
    assert same_charts == charts


@pytest.mark.extended
def test_a_deleted_chart_comes_back_and_a_new_password_signs_out(browser, demo_warehouse, tmp_path):
    shutil.copy(demo_warehouse, tmp_path)
    with serving(tmp_path) as address, signed_in(browser, address, tmp_path) as page:
        api = Api(page, address)
        assert api("DELETE", f"chart/{api.listed('chart', 'slice_name')['The data']}").ok

    with serving(tmp_path) as api.address, signed_in(browser, api.address, tmp_path) as page:
        expect(page.get_by_text("were scored. Built")).to_be_visible(timeout=PATIENCE_MS)
        assert api("GET", "chart/").ok

    (tmp_path / "superset" / "password").unlink()
    with serving(tmp_path) as api.address:
        assert api("GET", "chart/").status_code == 401


@pytest.mark.extended
def test_the_dashboard_of_format_2_keeps_judging_whole_careers(browser, demo_warehouse, tmp_path):
    shutil.copy(demo_warehouse, tmp_path)
    released = subprocess.run(["git", "archive", FORMAT_2, "bi"], cwd=PROJECT, capture_output=True)
    if released.returncode:
        pytest.skip(f"this clone lacks commit {FORMAT_2}")
    subprocess.run(["tar", "-x", "-C", tmp_path], input=released.stdout, check=True)
    python = PROJECT / ".tools/superset/bin/python"
    subprocess.run(["make", ".tools/superset/installed"], cwd=PROJECT, check=True)
    with serving(tmp_path, [python, tmp_path / "bi/serve.py"]):
        pass

    with serving(tmp_path) as address, signed_in(browser, address, tmp_path) as page:
        api = Api(page, address)
        assert api.listed("dashboard", "dashboard_title").keys() == {
            "Penalties",
            "Penalties (earlier)",
        }
        dataset = api.listed("dataset", "table_name")["dashboard_leaderboard"]
        filters = [{"col": "since", "op": "IN", "val": [2022]}]
        filters += [{"col": "min_kicks", "op": "IN", "val": [3]}]
        asked = {"columns": ["player_id"], "orderby": [["rank", True]], "filters": filters}
        source = {"id": dataset, "type": "table"}
        [result] = api("POST", "chart/data", datasource=source, queries=[asked]).json()["result"]
    call = "select player_id from leaderboard(min_kicks := 3, since := 2022, whole_career := true)"
    assert [(row["player_id"],) for row in result["data"]] == query(demo_warehouse, call)
