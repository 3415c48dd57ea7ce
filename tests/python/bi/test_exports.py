"""The exports in docs/bi.md, run as they are written."""

import csv
import re

import pyarrow.parquet as pq
import pytest
from support.dbt import PROJECT, query
from support.report import edited_copy, renaming

pytestmark = pytest.mark.slow


def test_exports_are_whole_and_formulas_stay_text(demo_warehouse, tmp_path, monkeypatch):
    names = ["=1+1", "@home", "Jean-Luc, N'Golo"]
    edits = "".join(renaming("taker_rankings", n + 1, name) for n, name in enumerate(names))
    published = edited_copy(demo_warehouse, tmp_path, edits)
    monkeypatch.chdir(tmp_path)
    manual = (PROJECT / "docs" / "bi.md").read_text(encoding="utf-8")
    for statement in re.findall(r"```sql\n(.*?)```", manual, flags=re.DOTALL):
        query(published, statement)

    [(n_takers,)] = query(published, "select count(*) from taker_rankings")
    assert pq.read_table("taker_rankings.parquet").num_rows == n_takers
    with (tmp_path / "taker_rankings.csv").open(encoding="utf-8", newline="") as file:
        best = list(csv.DictReader(file))[:3]
    for column in ("player_name", "last_team"):
        assert [row[column] for row in best] == ["'=1+1", "'@home", "Jean-Luc, N'Golo"]
