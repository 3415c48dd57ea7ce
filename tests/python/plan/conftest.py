import pytest
from support.browser import browser, firefox, webkit
from support.made_up import made_up_warehouse
from support.plans import plan_in
from support.scouted import scouted_warehouse

__all__ = ["browser", "firefox", "made_up_warehouse", "scouted_warehouse", "webkit"]


@pytest.fixture
def run_plan(tmp_path, scouted_warehouse):
    return lambda given, published=scouted_warehouse: plan_in(tmp_path, published, given)


@pytest.fixture(scope="session")
def tie(scouted_warehouse, tmp_path_factory):
    """The plan from two team names, which many tests only read."""
    teams = ["--us", "Home", "--them", "away"]
    run = plan_in(tmp_path_factory.mktemp("tie"), scouted_warehouse, teams)
    assert run.exit_code == 0, run.output
    return run


@pytest.fixture
def visit(browser):
    """Opens a page from disk, offline. Any console message, alert or request fails the test."""
    context = browser.new_context(offline=True)
    faults = []

    def open_(path, width=1200):
        page = context.new_page()
        page.set_default_timeout(10_000)
        page.set_viewport_size({"width": width, "height": 800})
        own = ("data:", "blob:", path.as_uri())
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(path.as_uri())
        return page

    open_.context = context
    yield open_
    context.close()
    assert faults == []
