"""Every chart, card and table saves as an image and as CSV."""

import numpy as np
import pytest
from PIL import Image
from support.report import edited_copy, renaming, saved, saved_rows, section, set_filters

from spotkick.pages.report.page import render_report

pytestmark = pytest.mark.slow

NOTE_WHAT_IS_DRAWN = """() => {
    const draw = modernScreenshot.domToBlob;
    modernScreenshot.domToBlob = (sheet, options) => {
        window.drawn = sheet.innerText;
        return draw(sheet, options);
    };
}"""


def test_every_chart_and_table_saves_both_ways(page):
    page.evaluate("document.querySelectorAll('article details').forEach((x) => (x.open = true))")
    article = page.locator("article:visible")
    unsaved = article.locator(":is(table, .chart, .effects):visible").evaluate_all(
        """(parts) => parts
            .filter((part) => !part.closest(":has(> .save:not([hidden]))"))
            .filter((part) => !part.closest(".controls"))
            .map((part) => part.closest("section").id)"""
    )
    assert unsaved == []
    holders = article.locator(":has(> .save):visible").all()
    assert len(holders) > 25
    for holder in holders:
        assert saved_rows(page, holder).size > 2
    for holder in (
        each.locator(":has(> .save):visible") for each in article.locator("section").all()
    ):
        if holder.count():
            image = Image.open(saved(page, holder.first, "image"))
            assert image.width > 1.9 * holder.first.bounding_box()["width"]
            assert np.mean(np.array(image.convert("L")) < 128) > 0.005
    assert page.locator(".stage").count() == 0


def test_an_image_has_its_title_filters_dates_and_credit(page, sql):
    [(last_day,)] = sql(
        "select strftime(max(match_date), '%-d %B %Y') from kicks where population = 'men'"
    )
    page.evaluate(NOTE_WHAT_IS_DRAWN)
    set_filters(page, 3, since=2021)
    panel = section(page, "rankings").locator(".panel:visible")
    name = panel.locator(".name").first.inner_text()
    saved(page, panel, "image")
    drawn = page.evaluate("drawn")
    for said in (
        "Who scores more often than the average taker?",
        "3 or more kicks in seasons starting in 2021 or later",
        f"to {last_day}.",
        "teams and kicks are invented",
        "Demo: simulated data",
        name,
    ):
        assert said in drawn
    assert "Save image" not in drawn

    panel.locator(".name").first.click()
    card = page.locator("dialog > div")
    saved(page, card, "image")
    assert page.evaluate("drawn").startswith(name)
    assert len(saved_rows(page, card)) == card.locator("tbody tr").count()


def test_a_csv_has_every_row_searched_for_and_formulas_stay_text(
    open_page, demo_warehouse, tmp_path
):
    names = ["=1+1 Zed", "@home Zed", 'Zed, "N\'Golo" Łęcki']
    edits = "".join(renaming("taker_rankings", n + 1, name) for n, name in enumerate(names))
    page = open_page(render_report(edited_copy(demo_warehouse, tmp_path, edits)))
    set_filters(page, 1)
    panel = section(page, "rankings").locator(".panel:visible")
    panel.get_by_role("searchbox").fill("zed")
    rows = saved_rows(page, panel)
    assert list(rows["player_name"]) == ["'=1+1 Zed", "'@home Zed", names[2]]
    assert (rows["added_prob_lower"] < 0).any()
