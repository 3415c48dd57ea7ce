"""The dashboard and SQL Lab, in a real browser. The tests share a server and run in order."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
import requests
from playwright.sync_api import expect
from support.browser import browser
from support.dbt import dbt_build, query
from support.report import MARKUP
from support.superset import DASHBOARD, PATIENCE_MS, Api, serving, signed_in
from tenacity import retry, stop_after_delay, wait_fixed

__all__ = ["browser"]

pytestmark = pytest.mark.extended

AWKWARD_TEAM = "St Mary's 100% :b {{ 7 * 7 }}"


@pytest.fixture(scope="module")
def warehouse(demo_warehouse, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bi") / "the club's warehouse"
    folder.mkdir()
    shutil.copy(demo_warehouse, folder)
    return folder


@pytest.fixture(scope="module")
def superset(warehouse):
    with serving(warehouse) as address:
        yield address


@pytest.fixture
def page(browser, superset, warehouse):
    with signed_in(browser, superset, warehouse) as page:
        yield page


@pytest.fixture
def api(page, superset):
    return Api(page, superset)


def chart(page, title):
    return page.locator(".dashboard-component-chart-holder", has_text=re.compile(f"^{title}"))


def expect_column(page, title, column, texts):
    cells = chart(page, title).locator(f"tbody td:nth-child({column})")
    expect(cells).to_have_text(texts, timeout=PATIENCE_MS)


def expect_top_ten(page, warehouse, call):
    best = query(
        warehouse / "spotkick.duckdb",
        f"select rank_lower, rank_upper, player_name from {call} limit 10",
    )
    assert best
    for column, texts in enumerate(zip(*best, strict=True), start=2):
        starts = [re.compile(rf"^{re.escape(str(text))}($| \()") for text in texts]
        expect_column(page, "Ranking, best first", column, starts)


def choose(page, choices):
    for name, text in choices.items():
        page.locator(".ant-form-item", has_text=name).first.get_by_role("combobox").click(
            force=True
        )
        page.keyboard.type(text)
        page.locator(
            ".ant-select-dropdown:visible .ant-select-item-option",
            has_text=re.compile(f"^{re.escape(text)}"),
        ).first.click()
        page.wait_for_timeout(1500)  # The filters that depend on it are fetched again.
    page.get_by_role("button", name="Apply").click()


@contextmanager
def endless_query(api, name):
    """Runs in SQL Lab until the end of the block, where Stop must end it."""

    @retry(wait=wait_fixed(0.5), stop=stop_after_delay(60), reraise=True)
    def wait_until_running():
        queries = api("GET", "query/updated_since?q=(last_updated_ms:0)").json()["result"]
        assert any(x["id"] == name and x["extra"].get("progress") for x in queries)

    with ThreadPoolExecutor(1) as pool:
        sql = "select sum(hash(range)) from range(100000000000)"
        answer = pool.submit(api.sql_lab, sql, client_id=name)
        wait_until_running()
        try:
            yield
            assert not answer.done()
        finally:
            assert api("POST", "query/stop", client_id=name).ok
        # The waiting request ends as stopped or as interrupted, whichever Superset sees first.
        assert re.search("(?i)stopped|interrupt", answer.result(timeout=60).text)


OPENING = "leaderboard(min_kicks := 10, active := true)"
LEAGUE = "Simulated Women's League 1"


def test_it_opens_on_active_players_and_filters_as_leaderboard_does(page, warehouse):
    expect_top_ten(page, warehouse, OPENING)
    expect(page.locator(".dashboard-chart canvas")).to_have_count(2, timeout=PATIENCE_MS)
    expect(chart(page, "What matters").get_by_text("at home")).to_be_visible(timeout=PATIENCE_MS)

    choose(page, {"Population": "women", "Ranking": "2. Keepers", "Minimum": "3"})
    choose(page, {"Since": "2021", "Competition": LEAGUE})
    expect_top_ten(page, warehouse, f"leaderboard('keeper', 3, 2021, $${LEAGUE}$$)")
    expect_column(page, "Ranking, best first", 6, [re.compile(r"conceded \d+ of \d+")] * 10)
    [(n_kicks,)] = query(
        warehouse / "spotkick.duckdb",
        "select count(*) from kicks where competition = ? and season_year >= 2021",
        [LEAGUE],
    )
    expect_column(page, "Sources", 2, [f"{n_kicks:,}"])

    choose(page, {"Population": "men"})
    expect_column(page, "The filters", 1, [re.compile(r"^0 keepers \(men\)")])
    expect_column(page, "The data", 1, [re.compile("^0 kicks")])
    expect(page.locator(".dashboard-chart [role=alert]")).to_have_count(0)


def test_what_is_picked_again_after_clearing_is_applied(page, warehouse):
    keepers = "leaderboard('keeper', 10, active := true, population := 'women')"
    picks = {"Population": "women", "Ranking": "2. Keepers", "Minimum": "10"}
    choose(page, picks)
    expect_top_ten(page, warehouse, keepers)
    expect(page.get_by_role("button", name="Clear all")).to_have_count(0)

    page.get_by_role("link", name="Clear all filters").click()
    expect_top_ten(page, warehouse, OPENING)
    choose(page, picks)
    expect_top_ten(page, warehouse, keepers)

    population = page.locator(".ant-form-item", has_text="Population").first
    population.hover()
    population.locator(".ant-select-clear").click()
    page.get_by_role("button", name="Apply").click()
    expect_top_ten(page, warehouse, "leaderboard('keeper', 10, active := true)")
    choose(page, {"Population": "women"})
    expect_top_ten(page, warehouse, keepers)


def test_nothing_is_out_of_sight_on_a_laptop_and_ranks_sort_as_numbers(page, warehouse):
    page.set_viewport_size({"width": 1280, "height": 2900})
    page.reload()
    expect_top_ten(page, warehouse, OPENING)
    for title, column in [("The data", 1), ("Ranking, best first", 9)]:
        cell = chart(page, title).locator(f"tbody td:nth-child({column})").first
        expect(cell).to_be_in_viewport(ratio=0.99)

    ends = query(warehouse / "spotkick.duckdb", f"select rank_lower from {OPENING} order by 1 desc")
    chart(page, "Ranking, best first").get_by_text("At best").first.click()
    expect_column(page, "Ranking, best first", 2, [str(end) for (end,) in ends[:10]])


def test_a_chart_of_ones_own_keeps_filters_on_the_datasets_columns(api, warehouse):
    own = {"population": "women", "ranking": "2. Keepers", "since": 2021, "min_kicks": 3}
    answer = api(
        "POST",
        "chart/data",
        datasource={
            "id": api.listed("dataset", "table_name")["dashboard_ranking"],
            "type": "table",
        },
        queries=[
            {
                "columns": ["player_name"],
                "orderby": [["rank", True]],
                "filters": [{"col": name, "op": "IN", "val": [x]} for name, x in own.items()],
            }
        ],
    )
    call = "select player_name from leaderboard('keeper', 3, 2021, population := 'women')"
    names = [(row["player_name"],) for row in answer.json()["result"][0]["data"]]
    assert names == query(warehouse / "spotkick.duckdb", call)


def test_it_is_private_and_can_only_read_the_warehouse(api, superset, warehouse):
    assert requests.get(f"{superset}/api/v1/database/", timeout=60).status_code == 401
    assert (warehouse / "superset").stat().st_mode & 0o077 == 0
    databases = api.sql_lab(
        "select database_name, readonly from duckdb_databases() where not internal"
    )
    assert databases.json()["data"] == [{"database_name": "spotkick", "readonly": True}]
    [answer] = api.sql_lab("select estimate from how_good(4, 4, 0.75, 20)").json()["data"]
    assert answer["estimate"] == pytest.approx(19 / 24)
    assert not api.sql_lab("delete from kicks").ok
    (warehouse / "notes.csv").write_text("note\nprivate\n")
    assert "disabled by configuration" in api.sql_lab("select * from read_csv('notes.csv')").text


@pytest.mark.parametrize(
    ("limit", "n_rows"),
    [("limit 3;", 3), ("limit 10%", 340), ("limit 2000 -- all", 2000), ("", 3400)],
)
def test_sql_lab_says_when_it_cuts_rows_and_its_csv_has_them_all(api, limit, n_rows):
    name = f"rows{n_rows}"
    answer = api.sql_lab(
        f"select kick_id from kicks order by 1 desc {limit}", client_id=name
    ).json()
    assert len(answer["data"]) == min(n_rows, 1000)
    assert answer["query"]["limitingFactor"] == ("DROPDOWN" if n_rows > 1000 else "NOT_LIMITED")
    _, *saved = api("GET", f"sqllab/export/{name}/").text.splitlines()
    assert len(saved) == n_rows
    assert saved[:1000] == [row["kick_id"] for row in answer["data"]]


def test_a_new_build_shows_with_its_time_even_while_a_query_runs(page, api, warehouse, tmp_path):
    sheet = tmp_path / "data" / "sheets" / "kicks.csv"
    sheet.parent.mkdir(parents=True)
    kicks = [f"Ann Arden,{MARKUP},Kay Keeper,goal"] * 8
    kicks += [f"Tam Taker,{AWKWARD_TEAM},Kay Keeper,saved"] * 3
    sheet.write_text("\n".join(["taker,team,keeper,outcome", *kicks]))
    published = warehouse / "spotkick.duckdb"
    dbt_build(tmp_path / "next", data=tmp_path / "data", vars={"backtest": False})

    with endless_query(api, "endless"):
        (tmp_path / "next" / published.name).replace(published)  # as publishing does
        page.goto(DASHBOARD)
        [(built,)] = query(published, "select built_at_utc from build_info")
        expect_column(page, "The data", 1, [re.compile(f"{built:%Y-%m-%d %H:%M} UTC")])
        expect_top_ten(page, warehouse, "taker_rankings")
    # Superset strips the attributes, but what is left must be text and not an image.
    expect(page.locator("td", has_text="<img src")).to_be_visible()
    choose(page, {"Team": AWKWARD_TEAM})
    expect_column(page, "Ranking, best first", 4, [re.compile("^Tam Taker")])
    expect(page.locator(".dashboard-chart [role=alert]")).to_have_count(0)
