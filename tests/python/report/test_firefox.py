"""The report in Firefox. The other tests drive Chromium."""

import pytest
from support.browser import Firefox, firefox
from support.report import numbers_in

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
    firefox.open(path)
    firefox.find("article[data-ready]")
    [row] = sql("select estimate, lower, upper, own_record_weight from how_good(4, 4)")
    shown = numbers_in(firefox.find("#men-how-good .answer").text)
    assert shown == pytest.approx([100 * value for value in row], abs=0.06)
