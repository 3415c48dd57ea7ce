import duckdb
import pytest
from click.testing import CliRunner
from support.report import edited_copy

from spotkick.cli import main
from spotkick.pages.report.page import render_report


def run_report(*arguments):
    return CliRunner().invoke(main, ["report", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.slow
def test_the_same_file_gives_the_same_page_and_is_left_unchanged(published, html):
    before = published.read_bytes()
    assert run_report("--warehouse", published.parent).exit_code == 0
    is_same_page = published.with_name("report.html").read_text(encoding="utf-8") == html
    is_same_file = published.read_bytes() == before
    assert is_same_page
    assert is_same_file


@pytest.mark.slow
def test_possible_duplicates_change_nothing_on_the_page(published, html, tmp_path):
    doubling = """
        insert into kicks
        select * replace (kick_id || ' again' as kick_id, 'possible_duplicate' as excluded_reason)
        from kicks where population = 'women'
    """
    is_same_page = render_report(edited_copy(published, tmp_path, doubling)) == html
    assert is_same_page


def test_a_missing_broken_or_foreign_file_is_explained(tmp_path):
    def complaint():
        result = run_report("--warehouse", tmp_path)
        assert result.exit_code == 1
        return result.output

    published = tmp_path / "spotkick.duckdb"
    assert "Run `spotkick build` first" in complaint()
    published.write_text("not a database")
    assert "Cannot read" in complaint()
    published.unlink()
    duckdb.connect(published).close()
    assert "Run `spotkick build` again" in complaint()
    with duckdb.connect(published) as connection:
        connection.execute("create table build_info as select 1 as format_version")
    assert "from an earlier version of spotkick" in complaint()
    assert not (tmp_path / "report.html").exists()


def test_only_a_web_page_is_overwritten(tmp_path):
    kicks = tmp_path / "kicks.csv"
    kicks.write_text("taker,outcome")
    assert run_report("--warehouse", tmp_path, "--output", kicks).exit_code == 2
    assert kicks.read_text() == "taker,outcome"
