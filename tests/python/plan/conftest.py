import shutil

import pytest
import yaml
from click.testing import CliRunner
from playwright.sync_api import sync_playwright
from support.made_up import made_up_warehouse

from spotkick.cli import main

__all__ = ["made_up_warehouse"]


@pytest.fixture
def sheet(tmp_path):
    return tmp_path / "sheet.html"


@pytest.fixture
def run_plan(tmp_path, sheet, made_up_warehouse):
    """Runs `spotkick plan` on a match given as settings or as the file's bytes."""

    def run(match, published=made_up_warehouse):
        path = tmp_path / "match.yml"
        path.write_bytes(match if isinstance(match, bytes) else yaml.safe_dump(match).encode())
        arguments = ["plan", path, "--warehouse", published.parent, "--sheet", sheet]
        return CliRunner(env={"COLUMNS": "110"}).invoke(
            main, list(map(str, arguments)), catch_exceptions=False
        )

    return run


@pytest.fixture(scope="module")
def page():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium).new_page(offline=True)
