"""The page as a whole: findings, populations, phones, print, gaps in the data and its limits."""

import re

import pytest
from playwright.sync_api import expect
from support.report import edited_copy, section

from spotkick.report.page import render_report
from spotkick.report.payload import Room

pytestmark = pytest.mark.slow

ESTIMATES = {
    "conversion": ["taker_rankings", "keeper_rankings", "footballer_rankings", "skill_reach"],
    "wrong_way": ["taker_deception_rankings", "keeper_reading_rankings"],
    "post_shot": ["goal_probability_grid"],
    "placement": ["placement_preferences", "placement_split"],
    "selection": ["selection_summary"],
}


def skipping(population, models):
    """SQL that leaves the tables as a build that skipped these models does."""
    own = f"where population = '{population}'"
    return "".join(
        "".join(f"delete from {table} {own};" for table in ESTIMATES[model])
        + f"delete from posterior.parameter_draws {own} and model = '{model}';"
        + f"update model_diagnostics set status = 'skipped', reason = 'It needs {model} data.' "
        + f"{own} and model = '{model}';"
        for model in models
    )


def test_findings_follow_the_population(page, sql):
    expect(page.locator(".demo-banner")).to_contain_text("simulated")
    for population, pronoun in [("women", "she"), ("men", "he")]:
        page.get_by_role("button", name=population.capitalize(), exact=True).click()
        page.wait_for_selector(f"[data-population={population}][data-ready]")
        [(rate, latest)] = sql(
            "select avg(is_goal::int), strftime(max(match_date), '%-d %B %Y') from kicks "
            "where population = ?",
            [population],
        )
        [(best,)] = sql(
            "select player_name from taker_rankings where population = ? and rank = 1", [population]
        )
        for text in (f"{rate:.0%} of these", latest, best, "teams and kicks are invented"):
            expect(section(page, "findings")).to_contain_text(text)
        expect(section(page, "rankings").locator(".name").first).to_have_text(best)
        expect(section(page, "how_good").locator("h2")).to_have_text(f"How good is {pronoun}?")
        [(n_bins,)] = sql(
            "select count(*) from backtest_calibration "
            "where population = ? and predictor = 'spotkick'",
            [population],
        )
        expect(section(page, "trust").locator("circle")).to_have_count(n_bins)
    expect(page.locator(".left-out")).to_have_count(0)


def test_nothing_overflows_a_phone(open_page, html):
    page = open_page(html, width=360, address="#women-rankings")
    expect(page.locator("#women-rankings h2")).to_be_in_viewport()
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    section(page, "rankings").locator(".name").first.click()
    assert page.locator("dialog").evaluate("(card) => card.scrollWidth <= card.clientWidth")


def test_print_has_all_five_rankings(page):
    assert page.pdf(format="A4").startswith(b"%PDF")
    page.emulate_media(media="print")
    expect(section(page, "rankings").locator("tbody tr:visible")).to_have_count(50)
    expect(page.locator(".demo-banner")).to_be_visible()
    expect(section(page, "rankings").get_by_role("searchbox")).to_have_count(0)


def test_skipped_models_say_what_they_need_and_priors_are_marked(
    open_page, demo_warehouse, tmp_path
):
    published = edited_copy(
        demo_warehouse,
        tmp_path,
        skipping("men", ["wrong_way", "post_shot", "placement", "selection"])
        + skipping("women", ESTIMATES)
        + "update taker_rankings set is_mostly_assumed = true;"
        + "update keeper_rankings set is_mostly_assumed = false;"
        + "update skill_reach set is_mostly_assumed = role = 'keeper';"
        + "update sources set is_simulated = false;"
        + "update backtest_status set status = 'skipped', reason = 'It needs dates.';",
    )
    page = open_page(render_report(published))
    expect(page.locator(".demo-banner")).to_have_count(0)
    expect(page.locator("#men-rankings [data-ranking=taker_rankings] .assumed")).to_be_visible()
    expect(page.locator("#men-rankings [data-ranking=keeper_rankings] .assumed")).to_have_count(0)
    expect(page.locator("#men-findings li").first).to_contain_text("mostly assumed")
    for question, n_notes in [("takers", 0), ("keepers", 1), ("shootout", 1)]:
        section(page, "head_to_head").get_by_label("Question").select_option(question)
        expect(section(page, "head_to_head").locator(".assumed:visible")).to_have_count(n_notes)
    for name, needs in [
        ("goal", "post_shot data"),
        ("rankings", "wrong_way data"),
        ("placement", "placement data"),
        ("selection", "selection data"),
        ("trust", "dates"),
    ]:
        expect(section(page, name)).to_contain_text(f"It needs {needs}.")
    section(page, "rankings").locator(".name").first.click()
    page.get_by_role("button", name="Close").click()

    page.get_by_role("button", name="Women").click()
    page.wait_for_selector("[data-population=women][data-ready]")
    for name in ("rankings", "spread", "head_to_head"):
        expect(section(page, name)).to_contain_text("It needs conversion data.")
    expect(section(page, "how_good").locator(".answer")).to_contain_text("79.2%")


def test_a_warehouse_too_large_for_the_page_says_what_is_left_out(open_page, published, sql):
    page = open_page(render_report(published, Room(players=400, kicks=300, rivals=100)))
    [(players,)] = sql("select count(*) from players where population = 'men'")
    for text in (f"200 of {players:,} players", "150 of 2,400", "offers 50 of"):
        expect(page.locator("#men-findings .left-out")).to_contain_text(text)

    [(best, worst, last_rank)] = sql(
        "select arg_min(player_name, rank), arg_max(player_name, rank), max(rank) "
        "from footballer_rankings where population = 'men'"
    )
    page.get_by_role("button", name="All footballers").click()
    panel = section(page, "rankings").locator(".panel:visible")
    expect(panel.locator(".name").first).to_have_text(best)
    panel.locator("th", has_text="Median").click()
    expect(panel.locator("tbody tr").first).to_contain_text(worst)
    expect(panel.locator("td.rank").first).to_contain_text(f"{last_rank:,}")
    page.get_by_role("button", name="Takers", exact=True).click()
    panel.locator(".name").first.click()
    expect(page.locator("dialog")).to_contain_text(re.compile(r"room for \d+ of \d+ kicks"))
