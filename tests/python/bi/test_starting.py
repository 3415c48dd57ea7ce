"""What `make bi` does about what it finds: a port in use, lost files, and a user's own work."""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from support.browser import browser
from support.dbt import PROJECT
from support.superset import Api, serving, signed_in

__all__ = ["browser"]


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
