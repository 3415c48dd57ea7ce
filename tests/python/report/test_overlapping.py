"""The report on sheets that overlap, lack things and lose misses, with too little room for them."""

import re
from functools import partial
from urllib.parse import quote

import pytest
from playwright.sync_api import expect
from support.dbt import dbt_build, query
from support.overlapping import N_SAVES, N_SCORERS, write_overlapping_sheets
from support.report import (
    LISTED,
    edited_copy,
    listed,
    numbers_in,
    open_tab,
    retype,
    section,
    set_filters,
    whole_numbers_in,
)

from spotkick.pages.report.page import render_report
from spotkick.pages.report.payload import Room

pytestmark = pytest.mark.slow

SMALL = Room(players=120, kicks=1_300, rivals=40)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("overlapping")


@pytest.fixture(scope="module")
def taken(data):
    """The kicks that were really taken, each once."""
    return write_overlapping_sheets(data)


@pytest.fixture(scope="module")
def published(shared_warehouses, data, taken):
    warehouse = shared_warehouses / "overlapping"
    if not (warehouse / "spotkick.duckdb").exists():
        dbt_build(warehouse, data=data, vars={"backtest": False})
    return warehouse / "spotkick.duckdb"


@pytest.fixture(scope="module")
def sql(published):
    return partial(query, published)


@pytest.fixture(scope="module")
def html(published):
    return render_report(published, SMALL)


def test_the_headline_is_the_rate_of_the_kicks_named_under_it(page, taken):
    findings = section(page, "findings")
    for said in (
        f"{(taken.outcome == 'goal').mean():.0%} of these penalties",
        f"{len(taken):,} kicks by {taken.taker.nunique()} takers against {taken.keeper.nunique()} ",
        f"{N_SCORERS} kicks from seasons whose misses seem not to have been entered",
        f"{N_SAVES} kicks from a sheet that seems picked for its saves",
    ):
        expect(findings).to_contain_text(said)
    expect(findings).not_to_contain_text("all the data")


def test_coverage_is_a_share_of_each_sheets_own_rows(page, data):
    for name, has in {
        "archive": [100, 0, 0, 0, 0, 0],
        "scouted": [100, 100, 100, 0, 0, 0],
        "detailed": [100, 100, 100, 100, 100, 0],
    }.items():
        cells = page.locator(".coverage tr", has_text=name).locator("td").all_inner_texts()
        n_rows = len((data / "sheets" / f"{name}.csv").read_text().splitlines()) - 1
        assert whole_numbers_in(cells[1]) == [n_rows]
        assert numbers_in(" ".join(cells)) == has


def test_the_goal_tables_add_up(page, taken):
    n_kicks = 0
    for table in section(page, "goal").locator(".aim").all():
        assert table.locator(".unknown").count() == 1
        for column in (2, 3, 4):
            cells = table.locator(f"tbody td:nth-child({column}) span").all_inner_texts()
            *parts, whole = map(whole_numbers_in, cells)
            assert [sum(each) for each in zip(*parts, strict=True)] == whole
            n_kicks += whole[1]
    assert n_kicks == taken.season.isin(sorted(taken.season.unique())[-6:]).sum()
    expect(section(page, "goal")).to_contain_text(f"count {n_kicks} of the {len(taken):,} kicks")


def test_a_card_has_every_kick_its_source_and_every_team(open_page, html, sql, taken):
    [(player, name, n_left_out)] = sql(
        "select taker_id, any_value(taker_name), count(excluded_reason) from kicks group by 1 "
        "having count(distinct team) > 1 and count(excluded_reason) > 0 "
        "order by count(*) desc, 1 limit 1"
    )
    own = taken[taken.taker == name]
    card = open_page(html, address=f"#men?card={quote(player)}").locator("dialog")
    expect(card).to_contain_text(f"Scored {(own.outcome == 'goal').sum()} of {len(own)} kicks.")
    expect(card).to_contain_text(f"leaves out {n_left_out}, which the list marks")
    expect(card).not_to_contain_text("All footballers")
    for team in own.team.unique():
        expect(card.locator(".teams")).to_contain_text(team)
    expect(card.locator("tbody tr")).to_have_count(len(own) + n_left_out)
    expect(card.locator("tbody .tag")).to_have_count(n_left_out)
    sources = sql("select source || ', row ' || source_row from kicks where taker_id = ?", [player])
    assert sorted(card.locator(".source").all_inner_texts()) == sorted(s for (s,) in sources)


@pytest.mark.parametrize("room", [SMALL, Room(kicks=400)])
def test_a_page_past_its_room_holds_whole_records_and_says_so(open_page, published, sql, room):
    page = open_page(render_report(published, room))
    [(n_players,)] = sql("select count(*) from players")
    n_held, n_all = whole_numbers_in(page.locator(".left-out").inner_text())
    assert n_held < n_all == n_players

    # Under any filter, a record is counted from the kicks on the page.
    set_filters(page, 1, whole_career=True, since=sql("select min(season_year) from kicks")[0][0])
    for label, table in [("Takers", "taker_rankings"), ("Keepers", "keeper_rankings")]:
        panel = open_tab(page, label)
        expect(panel.locator("[data-counted]")).to_contain_text("on this page")
        expect(panel.locator("[data-caveat]")).to_contain_text("no room")
        records = sql(f"select player_name, n_successes, n_kicks from {table} order by rank")
        shown = [(row[0], *row[-2:]) for row in listed(panel)]
        assert shown[0] == records[0]
        assert set(shown) <= set(records)


def test_current_players_are_kept_before_old_ones(published, tmp_path, open_page, sql):
    [(newest,)] = sql("select max(season_year) from kicks")
    aged = f"update kicks set season_year = season_year - 50 where season_year < {newest} - 1"
    page = open_page(render_report(edited_copy(published, tmp_path, aged), SMALL))
    [(current, n_current)] = sql(
        "select any_value(taker_name), count(*) from kicks group by taker_id "
        f"having min(season_year) >= {newest} - 1 and count(*) >= 2 order by 2, 1 limit 1"
    )
    [(old,)] = sql(
        "select any_value(taker_name) from kicks join taker_rankings on taker_id = player_id "
        f"where rank > 20 group by taker_id having max(season_year) < {newest} - 1 "
        f"and count(*) > {n_current} order by count(*), 1 limit 1"
    )
    picker = section(page, "head_to_head").locator("[data-side=first]")
    for name, said in [(current, current), (old, "No other taker on this page matches.")]:
        retype(picker.locator("input"), name)
        expect(picker.locator("ul")).to_contain_text(said)


def test_without_the_draws_the_page_gives_the_query_and_no_guess(open_page, published, sql):
    page = open_page(render_report(published, Room(rivals=0)))
    set_filters(page, 2)
    panel = open_tab(page, "Takers")
    expect(panel.locator("[data-caveat]")).to_contain_text("also gives the range of each rank")
    rows = sql(f"select {LISTED} {panel.locator('[data-sql]').inner_text()}")
    assert listed(panel) == [(*row[:2], *row[4:]) for row in rows[:10]]

    duel = section(page, "head_to_head")
    expect(duel.locator(".answer")).to_contain_text("only the query below")
    expect(duel.locator(".chart svg")).to_have_count(0)
    assert len(sql(duel.locator("[data-sql]").inner_text())) == 1


def test_a_height_is_called_unrecorded_only_if_no_source_gives_one(published, tmp_path, open_page):
    edits = "update kicks set shot_height = 'high' where shot_zone is not null and z_m is null"
    page = open_page(render_report(edited_copy(published, tmp_path, edits), SMALL))
    expect(section(page, "goal").locator(".aim")).to_have_count(2)
    expect(section(page, "goal").locator(".aim .unknown")).to_have_count(0)


def test_a_setting_that_admits_kicks_is_followed(published, tmp_path, open_page, taken):
    admitting = """update build_info set settings =
        json_merge_patch(settings, '{"include_unrecorded_misses": true}')"""
    page = open_page(render_report(edited_copy(published, tmp_path, admitting)))
    expect(section(page, "findings")).to_contain_text(f"What {len(taken):,} kicks")
    expect(page.locator(".uncounted")).to_contain_text("entered, which a setting admits")
    set_filters(page, 1, competition="Cup", whole_career=True)
    assert all(goals == kicks for *_, goals, kicks in listed(open_tab(page, "Takers")))
    expect(page.locator("[name=competition]")).not_to_contain_text("Clips")


def test_numbers_typed_on_a_phone(open_page, html, sql):
    page = open_page(html, width=360)
    calculator = section(page, "how_good")
    for name, typed in [("Goals", "8"), ("Kicks", "10")]:
        retype(calculator.get_by_role("spinbutton", name=name, exact=True), typed)
    [(chance,)] = sql("select estimate from how_good(8, 10)")
    expect(calculator.locator(".answer")).to_contain_text(
        re.compile(f"8 from 10, expect {chance:.1%}")
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 360
