from functools import partial

import pytest
from support.browser import browser
from support.dbt import query
from support.report import ACCENTED, BREAKOUT, MARKUP, as_literal, edited_copy, renaming

from spotkick.pages.report.page import render_report

__all__ = ["browser"]


@pytest.fixture(scope="session")
def published(demo_warehouse, tmp_path_factory):
    """The demo, with awkward names for its best men and markup wherever else users' text goes."""
    markup = as_literal(MARKUP)
    return edited_copy(
        demo_warehouse,
        tmp_path_factory.mktemp("report"),
        renaming("taker_rankings", 1, MARKUP)
        + renaming("keeper_rankings", 1, BREAKOUT)
        + renaming("taker_rankings", 40, ACCENTED)
        + f"update kicks set competition = {markup};"
        + f"update competition_spellings set competition = {markup};"
        + f"update sources set credit = credit || {markup};"
        + f"update data_checks set detail = {markup};",
    )


@pytest.fixture(scope="session")
def sql(published):
    return partial(query, published)


@pytest.fixture(scope="session")
def html(published):
    return render_report(published)


@pytest.fixture
def open_page(browser, tmp_path):
    """Opens a page from disk. Any console error, alert or request then fails the test."""
    context = browser.new_context(offline=True)
    faults = []

    def open_(html, width=1200, address=""):
        path = tmp_path / "report.html"
        path.write_text(html, encoding="utf-8")
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 850})
        own = ("data:", path.as_uri())
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(path.as_uri() + address)
        page.wait_for_selector("article[data-ready]")
        return page

    yield open_
    context.close()
    assert faults == []


@pytest.fixture
def page(open_page, html):
    return open_page(html)
