"""The address holds the view, and Back undoes a step."""

import re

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


def test_a_reload_keeps_the_sort_and_the_page_of_both_tables(page):
    panels = [section(page, name).locator(".panel:visible") for name in ("rankings", "placement")]
    names = []
    for panel, heading in zip(panels, ("Upper", "Own weight"), strict=True):
        for order in ("descending", "ascending"):
            panel.locator("th", has_text=heading).click()
            expect(panel.locator("th", has_text=heading)).to_have_attribute("aria-sort", order)
        panel.get_by_role("button", name="Next").click()
        expect(panel.get_by_label("Page")).to_have_value("2")
        names.append(panel.locator(".name").all_inner_texts())
    page.reload()
    for panel, listed_before in zip(panels, names, strict=True):
        expect(panel.locator(".name")).to_have_text(listed_before)
    expect(panels[0].get_by_label("Sort by")).to_have_value("upper")

    set_filters(page, 2)
    expect(panels[0].get_by_label("Page")).to_have_value("1")


def test_a_link_keeps_the_head_to_head_and_the_section_being_read(page, open_page, html, sql):
    [(name,)] = sql(
        "select player_name from keeper_rankings where population = 'men' and rank = 30"
    )
    duel = section(page, "head_to_head")
    duel.get_by_label("Question").select_option("shootout")
    duel.get_by_label("Keeper", exact=True).fill(name)
    page.keyboard.press("Enter")
    expect(duel.locator(".answer")).to_contain_text(name)
    answer = duel.locator(".answer").inner_text()
    section(page, "spread").evaluate("(section) => section.scrollIntoView()")
    page.wait_for_url(lambda url: "#men-spread?" in url)

    other = open_page(html, address=page.url[page.url.index("#") :])
    expect(other.locator("#men-spread h2")).to_be_in_viewport()
    expect(section(other, "head_to_head").locator(".answer")).to_have_text(answer)


def test_a_womens_link_never_shows_the_men(open_page, html):
    # Without its last script, the page stays as it is first drawn.
    stalled = re.sub(r'<script type="module".*?</script>', "<article data-ready>.</article>", html)
    assert open_page(stalled).locator("#men-findings h1").is_visible()
    assert (
        not open_page(stalled, address="#women-rankings").locator("#men-findings h1").is_visible()
    )
