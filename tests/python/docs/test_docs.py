"""The docs keep up with the code."""

import re

import pytest
from support import reference
from support.dbt import PROJECT

from spotkick.pages.plan.match_file import Match
from spotkick.read.sheets.mapping import Mapping

PAGES = [*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md")]


def test_the_reference_is_current():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(), "Run `make reference`"


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"


def test_the_code_names_only_pages_that_exist():
    folders = ("src", "models", "macros", "benchmarks", "examples")
    files = (x for name in folders for x in (PROJECT / name).rglob("*.*") if x.suffix != ".pyc")
    named = {x for file in files for x in re.findall(rb"\bdocs/[\w/-]+\.md", file.read_bytes())}
    assert named
    assert [name for name in named if not (PROJECT / name.decode()).exists()] == []


@pytest.mark.parametrize(("page", "settings"), [("sheets", Mapping), ("match-plan", Match)])
def test_every_setting_of_a_users_file_is_described(page, settings):
    text = (PROJECT / f"docs/{page}.md").read_text(encoding="utf-8")
    assert [x for x in settings.model_fields if not re.search(rf"`{x}`|^{x}:", text, re.M)] == []
