"""The address holds the view, and Back undoes a step."""

import pytest
from playwright.sync_api import expect
from support.report import listed, open_tab, section, set_filters

pytestmark = pytest.mark.slow


def test_a_reload_gives_the_same_tab_filters_search_and_card(page):
    page.get_by_role("button", name="Women").click()
    page.wait_for_selector("[data-population=women][data-ready]")
    panel = open_tab(page, "Keepers")
    set_filters(page, 2, since=2021)
    panel.get_by_role("searchbox").press_sequentially("town")
    rows = listed(panel)
    panel.locator(".name").first.click()
    expect(page.locator("dialog h2")).to_have_text(rows[0][0])

    page.reload()
    expect(page.locator("dialog h2")).to_have_text(rows[0][0])
    page.get_by_role("button", name="Close").click()
    expect(page.locator("dialog")).to_be_hidden()
    expect(panel.get_by_role("searchbox")).to_have_value("town")
    expect(panel).to_have_attribute("data-ranking", "keeper_rankings")
    assert listed(panel) == rows


def test_back_closes_a_card_and_then_undoes_the_population(page):
    card = page.locator("dialog")
    page.get_by_role("button", name="Women").click()
    page.wait_for_selector("[data-population=women][data-ready]")
    section(page, "rankings").locator(".name").first.click()
    name = card.locator("h2").inner_text()

    page.go_back()
    expect(card).to_be_hidden()
    expect(page.locator("#women-rankings .name").first).to_be_in_viewport()
    page.go_forward()
    expect(card.locator("h2")).to_have_text(name)
    page.evaluate("history.go(-2)")
    expect(page.locator("[data-population=men]")).to_be_visible()
    expect(card).to_be_hidden()


def test_closing_a_card_that_came_by_link_stays_in_the_report(open_page, html, sql):
    [(player, name)] = sql(
        "select player_id, player_name from keeper_rankings where population = 'men' and rank = 2"
    )
    page = open_page(html, address=f"#men-spread?card={player}")
    expect(page.locator("dialog h2")).to_have_text(name)
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_be_hidden()
    assert page.url.endswith("report.html#men-spread")
    expect(page.locator("#men-spread h2")).to_be_in_viewport()
