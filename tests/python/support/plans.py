"""Runs `spotkick plan`, and reads what it wrote."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

import yaml
from click.testing import CliRunner

from spotkick.cli import main
from support.made_up import AWAY, HOME


@dataclass(frozen=True)
class Run:
    exit_code: int
    output: str
    folder: Path

    def file(self, ending):
        (path,) = self.folder.glob(f"*{ending}")
        return path

    @property
    def data(self):
        assert self.exit_code == 0, self.output
        return json.loads(self.file(".json").read_text(encoding="utf-8"))

    def says(self, pattern):
        return re.search(pattern, " ".join(self.output.split()))


def match(us=None, them=None, **settings):
    return settings | {
        "us": {"name": "Home", "keeper": "home_gk", "players": HOME[::-1]} | (us or {}),
        "them": {"name": "Away", "keeper": "away_gk", "players": AWAY} | (them or {}),
    }


def plan_in(folder, published, given):
    """`given` is a match's settings, a match file's bytes, or a list of arguments."""
    if not isinstance(given, list):
        path = folder / "match.yml"
        path.write_bytes(given if isinstance(given, bytes) else yaml.safe_dump(given).encode())
        given = [path]
    output = folder / "plan"
    options = ["--warehouse", published.parent, "--output", output, "--json", output / "plan.json"]
    result = CliRunner().invoke(
        main, list(map(str, ["plan", *options, *given])), catch_exceptions=False
    )
    return Run(result.exit_code, result.output, output)


def n_a4_pages(page):
    pdf = page.pdf(prefer_css_page_size=True)
    assert re.search(rb"/MediaBox \[0 0 59[45]\.\d+ 841\.", pdf)
    return len(re.findall(rb"/Type /Page\b", pdf))
