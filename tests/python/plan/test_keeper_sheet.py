"""The keeper's sheet as a browser lays it out, from made-up posteriors and from whole builds."""

import re

import numpy as np
import pandas as pd
import pytest
from support.dbt import PROJECT, dbt_build
from support.made_up import AWAY, HOME


def n_a4_pages(page, sheet):
    page.goto(sheet.as_uri())
    pdf = page.pdf(prefer_css_page_size=True)
    assert re.search(rb"/MediaBox \[0 0 59[45]\.\d+ 841\.", pdf)
    return len(re.findall(rb"/Type /Page\b", pdf))


def call_for(page, name):
    """The words on a taker's card, and the side of the page that its arrow is drawn on."""
    card = page.locator("article", has=page.get_by_role("heading", name=name))
    words, arrow = card.locator(".call").inner_text(), card.locator(".arrow")
    if not arrow.count():
        return words, None
    is_left = arrow.bounding_box()["x"] < card.locator(".keeper").bounding_box()["x"]
    return words, "left" if is_left else "right"


def test_the_fullest_sheet_fits_one_page(run_plan, sheet, page):
    long = "Maximiliano Wolfeschlegelsteinhausen de la Santísima Trinidad " * 3
    bench = [{"new": f"{long}{n}", "foot": "left", "shirt": n + 1} for n in range(15)]
    us = {"name": long, "keeper": {"new": long}, "players": HOME}
    them = {"keeper": "away_gk", "players": [*AWAY[:9], {"new": f"A {long}"}], "bench": bench}
    assert run_plan({"title": long, "us": us, "them": them}).exit_code == 0
    assert n_a4_pages(page, sheet) == 1


@pytest.mark.slow
def test_sides_are_the_keepers_own_from_input_sheet_to_keepers_sheet(
    run_plan, sheet, page, tmp_path
):
    rng = np.random.default_rng(4)
    habits = {
        "Ann Arden": ("right", "left"),
        "Bea Brook": ("right", "right"),
        "Cat Croft": ("left", "left"),
        "Dee Downs": ("left", "right"),
        "Eve Ellis": (None, "right"),
    }
    kicks = [(name, *habit) for name, habit in habits.items() for _ in range(40)]
    for number in range(60):
        foot, zones = [("right", ["left", "right"]), ("left", ["right", "left"])][number % 4 == 0]
        shots = rng.choice([*zones, "centre"], 8, p=[0.5, 0.38, 0.12])
        kicks += [(f"Ordinary {number}", foot, zone) for zone in shots]
    frame = pd.DataFrame(kicks, columns=["taker", "foot", "shot_zone"]).assign(
        keeper=[f"Keeper {number % 12}" for number in range(len(kicks))],
        outcome=rng.choice(["goal", "saved"], len(kicks), p=[0.77, 0.23]),
    )
    (tmp_path / "data" / "sheets").mkdir(parents=True)
    frame.to_csv(tmp_path / "data" / "sheets" / "kicks.csv", index=False)
    build = dbt_build(tmp_path / "warehouse", data=tmp_path / "data", vars={"backtest": False})

    us = {"keeper": "Keeper 1", "players": [f"Ordinary {number}" for number in range(6)]}
    them = {"keeper": "Keeper 2", "players": [*habits, {"new": "Fay Frost"}]}
    result = run_plan({"us": us, "them": them}, build.published)

    assert result.exit_code == 0, result.output
    page.goto(sheet.as_uri())
    for name, (_, own_side) in habits.items():
        keepers_side = {"left": "right", "right": "left"}[own_side]
        assert call_for(page, name) == (f"YOUR {keepers_side.upper()}", keepers_side)
        assert re.search(f"{name} .* keeper's {keepers_side}", result.output)
    assert call_for(page, "Fay Frost") == ("EITHER SIDE", None)


@pytest.mark.slow
def test_the_example_runs_on_the_demo(run_plan, sheet, page, demo_warehouse):
    result = run_plan((PROJECT / "examples" / "match.yml").read_bytes(), demo_warehouse)
    assert result.exit_code == 0, result.output
    assert "conversion fit" in result.output
    assert "Simulated demo data" in sheet.read_text(encoding="utf-8")
    assert n_a4_pages(page, sheet) == 1
