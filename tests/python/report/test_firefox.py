"""The report in Firefox. The other tests drive Chromium."""

import pytest
from selenium.webdriver import Keys
from support.browser import Firefox, firefox
from support.report import LISTED, numbers_in, whole_numbers_in

__all__ = ["firefox"]
pytestmark = pytest.mark.slow


def test_faults_in_a_page_are_noticed(tmp_path):
    page = tmp_path / "faulty.html"
    page.write_text(
        """<meta http-equiv="Content-Security-Policy" content="img-src 'none'">
        <script>throw new Error("thrown")</script>
        <script>Promise.reject(new Error("rejected"))</script>
        <script>onsecuritypolicyviolation = () => document.body.innerHTML = "<p>Blocked"</script>
        <img src="data:,">"""
    )
    with Firefox() as driver:
        driver.open(page)
        driver.find("p")
        assert {"Error: thrown", "Error: rejected", "img-src"} <= set(driver.faults())


def test_the_report_works_in_firefox(firefox, html, sql, tmp_path):
    path = tmp_path / "report.html"
    path.write_text(html, encoding="utf-8")
    firefox.open(path, "#men-rankings?since=2021&min_kicks=3")
    firefox.find("article[data-ready]")
    [best] = sql(f"select {LISTED} from leaderboard(since := 2021, min_kicks := 3) limit 1")
    assert whole_numbers_in(firefox.find("#men-rankings td.rank").text) == list(best[1:4])
    firefox.find("#men-rankings .name").click()
    assert firefox.find("dialog h2").text == best[0]
    firefox.back()
    firefox.find("body:has(dialog:not([open]))")

    def answer_to(**typed):
        for name, keys in typed.items():
            firefox.find(f"#men-how-good [data-slider={name}] input").send_keys(
                Keys.END + 4 * Keys.BACKSPACE + keys
            )
        return firefox.find("#men-how-good .answer").text

    [row] = sql("select estimate, lower, upper, own_record_weight from how_good(8, 10)")
    shown = numbers_in(answer_to(goals="8", kicks="10"))
    assert shown == pytest.approx([100 * value for value in row], abs=0.06)
    # Unlike Chromium, Firefox lets letters into a number box.
    assert "Kicks must be a whole number" in answer_to(kicks="ten")

    firefox.find("[data-show=women]").click()
    firefox.find("[data-population=women][data-ready] [data-section=spread] circle")
