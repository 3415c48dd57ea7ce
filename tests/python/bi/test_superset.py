"""`make bi` as a user runs it, in a real browser. The first run installs Superset."""

import os
import shutil
import signal
import socket
import subprocess
from urllib.parse import urlsplit

import pytest
import requests
from playwright.sync_api import expect
from support.browser import browser
from support.dbt import PROJECT, dbt_build, query
from support.report import MARKUP
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_fixed

__all__ = ["browser"]

pytestmark = pytest.mark.extended

PATIENCE_MS = 120_000


@pytest.fixture(scope="module")
def warehouse(whoscored_warehouse, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bi") / "the club's warehouse"
    folder.mkdir()
    shutil.copy(whoscored_warehouse, folder)
    return folder


@pytest.fixture(scope="module")
def superset(warehouse):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address = f"http://127.0.0.1:{port}"
    settings = {"SPOTKICK_WAREHOUSE": str(warehouse), "SPOTKICK_BI_PORT": str(port)}
    server = subprocess.Popen(
        ["make", "bi"], cwd=PROJECT, env=os.environ | settings, start_new_session=True
    )

    @retry(
        retry=retry_if_exception_type(requests.RequestException),
        wait=wait_fixed(2),
        stop=stop_after_delay(900),
    )
    def wait_until_up():
        assert server.poll() is None, "make bi stopped"
        requests.get(f"{address}/health", timeout=60).raise_for_status()

    try:
        wait_until_up()
        yield address
    finally:
        if server.poll() is None:
            os.killpg(server.pid, signal.SIGTERM)
        server.wait()


@pytest.fixture(scope="module")
def page(browser, superset, warehouse):
    """A signed-in browser. A request for any other host is stopped, and fails the tests."""
    page = browser.new_page(base_url=superset, viewport={"width": 1400, "height": 1750})
    page.set_default_timeout(PATIENCE_MS)
    elsewhere = []
    page.route(
        lambda url: urlsplit(url).netloc != urlsplit(superset).netloc,
        lambda route: (elsewhere.append(route.request.url), route.abort()),
    )
    page.goto("/login/?next=/superset/dashboard/penalties/")
    page.fill("#username", "admin")
    page.fill("#password", (warehouse / "superset" / "password").read_text())
    page.keyboard.press("Enter")
    yield page
    assert elsewhere == []


def expect_top_ten(page, warehouse, table):
    best = query(
        warehouse / "spotkick.duckdb", f"select player_name from {table} order by rank limit 10"
    )
    names = page.locator(".dashboard-component-chart-holder", has_text="Ranking, best first")
    expect(names.locator("tbody td:nth-child(3)")).to_have_text(
        [name for (name,) in best], timeout=PATIENCE_MS
    )


def test_the_dashboard_shows_real_rankings(page, warehouse):
    expect_top_ten(page, warehouse, "taker_rankings")
    expect(page.get_by_text("Data: Opta")).to_be_visible(timeout=PATIENCE_MS)
    expect(page.locator(".dashboard-chart canvas")).to_have_count(2, timeout=PATIENCE_MS)

    page.get_by_text("1. Takers: goals scored").first.click()
    page.get_by_text("2. Keepers: goals conceded").last.click()
    page.get_by_role("button", name="Apply").click()
    expect_top_ten(page, warehouse, "keeper_rankings")
    expect(page.locator(".dashboard-chart [role=alert]")).to_have_count(0)
    page.wait_for_timeout(2000)  # The charts fade in.
    page.screenshot(path=warehouse / "dashboard.png")


def test_it_is_private_and_can_only_read_the_warehouse(page, superset, warehouse):
    assert requests.get(f"{superset}/api/v1/database/", timeout=60).status_code == 401
    assert (warehouse / "superset").stat().st_mode & 0o077 == 0
    token = page.request.get("/api/v1/security/csrf_token/").json()["result"]

    def sql_lab(sql):
        return page.request.post(
            "/api/v1/sqllab/execute/",
            data={"database_id": 1, "sql": sql},
            headers={"X-CSRFToken": token},
        )

    assert sql_lab("select current_setting('access_mode') as mode").json()["data"] == [
        {"mode": "read_only"}
    ]
    [answer] = sql_lab("select estimate from how_good(4, 4, 0.75, 20)").json()["data"]
    assert answer["estimate"] == pytest.approx(19 / 24)
    assert not sql_lab("delete from kicks").ok
    (warehouse / "notes.csv").write_text("note\nprivate\n")
    assert "disabled by configuration" in sql_lab("select * from read_csv('notes.csv')").text()


def test_a_build_succeeds_beside_it_and_shows_without_a_restart(page, warehouse, tmp_path):
    sheet = tmp_path / "sheets" / "kicks.csv"
    sheet.parent.mkdir()
    kicks = [f"Ann Arden,{MARKUP},Kay Keeper,goal"] * 8 + ["Tam Taker,Town,Kay Keeper,saved"] * 3
    sheet.write_text("\n".join(["taker,team,keeper,outcome", *kicks]))
    dbt_build(warehouse, data=tmp_path, vars={"backtest": False})

    page.goto("/superset/dashboard/penalties/")
    page.get_by_text("Data: local spreadsheets.").wait_for()
    expect_top_ten(page, warehouse, "taker_rankings")
    # Superset strips the attributes, but what is left must be text and not an image.
    expect(page.locator("td", has_text="<img src")).to_be_visible()
