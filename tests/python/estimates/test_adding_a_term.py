"""The diff in docs/development.md is all that a new term takes."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from support.dbt import PROJECT

from benchmarks.rivals import project_with_rivals

pytestmark = pytest.mark.slow


def apply(diff, project):
    """Puts each added line after the line before it."""
    for name, lines in re.findall(r"^--- a/(.*)\n((?:[ +].*\n)+)", diff, re.MULTILINE):
        text = (project / name).read_text()
        for before, added in re.findall(r"^ (.*)\n\+(.*)", lines, re.MULTILINE):
            assert text.count(f"\n{before}\n") == 1, before
            text = text.replace(f"\n{before}\n", f"\n{before}\n{added}\n")
        (project / name).write_text(text)


def test_the_term_is_fitted_and_backtested_and_reaches_the_functions(tmp_path):
    project = project_with_rivals(tmp_path / "project")
    shutil.copytree(PROJECT / "src", project / "src")
    page = (PROJECT / "docs/development.md").read_text()
    apply(re.search(r"```diff\n(.*?)```", page, re.DOTALL)[1], project)

    rng = np.random.default_rng(1)
    taker = rng.integers(300, size=3000)
    is_goal = rng.random(3000) < expit(1.4 - 0.8 * (taker % 3 == 0))
    (project / "data/sheets").mkdir(parents=True)
    pd.DataFrame(
        {
            "taker_id": taker,
            "outcome": np.where(is_goal, "goal", "saved"),
            "foot": np.where(taker % 3 == 0, "left", "right"),
            "season": np.repeat([2020, 2021], 1500),
        }
    ).to_csv(project / "data/sheets/kicks.csv", index=False)
    folders = {"SPOTKICK_DATA": "data", "SPOTKICK_WAREHOUSE": "warehouse", "PYTHONPATH": "src"}
    dbt = [Path(sys.executable).with_name("dbt"), "build", "--exclude-resource-type", "unit_test"]
    subprocess.run(
        [*dbt, "--select", "+backtest_scores +sql_functions"],
        cwd=project,
        env=os.environ | {name: str(project / folder) for name, folder in folders.items()},
        check=True,
    )

    with duckdb.connect(project / "warehouse/build.duckdb", read_only=True) as built:
        [(term,)] = built.sql(
            "select mean from intermediate.int_fit_results where quantity = 'left_foot_term'"
        ).fetchall()
        [(gain, error)] = built.sql(
            "select log_loss_difference, difference_se from backtest_scores "
            "where task = 'goal' and predictor = 'published'"
        ).fetchall()
        [(left, right)] = built.sql(
            "select avg(estimate) filter (foot = 'left'), avg(estimate) filter (foot = 'right') "
            "from (from players order by player_id limit 30), matchup(player_id, 'new:Anyone')"
        ).fetchall()
    assert (left, right) == pytest.approx(expit([0.6, 1.4]), abs=0.04)
    assert term == pytest.approx(-0.7, abs=0.25)
    assert gain > 2 * error
