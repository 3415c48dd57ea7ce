"""docs/figures.md, where each table stands under a comment that names it."""

import re

import pandas as pd

from benchmarks.measure import PROJECT

PAGE = PROJECT / "docs/figures.md"


def as_markdown(table: pd.DataFrame) -> str:
    rows = [table.columns, *table.round(3).astype(object).to_numpy()]
    lines = [f"| {' | '.join('' if pd.isna(x) else str(x) for x in row)} |\n" for row in rows]
    return "".join([lines[0], "|---" * table.shape[1] + "|\n", *lines[1:]])


def replace_table(title: str, table: pd.DataFrame) -> None:
    place = re.compile(rf"(<!-- {title} -->)\s*(\|.*\n)*\s*")
    filled = f"\n\n{as_markdown(table)}\n"
    text, n_places = place.subn(lambda x: x[1] + filled, PAGE.read_text("utf-8"))
    assert n_places == 1, f"{PAGE} needs one <!-- {title} -->"
    PAGE.write_text(text.rstrip() + "\n", "utf-8")
