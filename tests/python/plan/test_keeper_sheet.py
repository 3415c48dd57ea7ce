"""The keeper's sheet as a browser lays it out, from made-up posteriors and from a whole build."""

import re
import shutil
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pytest
from support.dbt import dbt_build
from support.made_up import AWAY, HOME, NAMES
from support.plans import match, n_a4_pages

pytestmark = pytest.mark.slow


def box_of(page, name):
    return page.locator("article", has=page.get_by_role("heading", name=name))


def test_it_leads_with_each_foot_and_says_more_only_where_there_is_more(tie, visit):
    page = visit(tie.file("keeper.html"))
    for foot in ("left", "right"):
        rule = page.locator(f".rules [data-foot={foot}]")
        assert f"YOUR {foot.upper()}" in rule.locator(".call").inner_text()
        arrow, keeper = (rule.locator(part).bounding_box()["x"] for part in (".arrow", ".keeper"))
        assert (arrow < keeper) == (foot == "left")
        assert rule.locator(".sides b").all_inner_texts() == ["Your left", "Your right"]
    assert box_of(page, "Name away10").locator(".habit").count() == 0
    assert "Waits for the keeper" in box_of(page, "Name away9").inner_text()
    assert "WATCH THE FOOT" in box_of(page, "Name away8").inner_text()


def test_the_card_has_the_two_rules_and_only_those_who_depart_from_them(tie, visit):
    card = visit(tie.file("keeper.html")).locator(".bottle")
    assert card.bounding_box()["width"] <= 75 * 96 / 25.4
    assert card.locator(".by-foot .call").all_inner_texts() == ["◀ YOUR LEFT", "YOUR RIGHT ▶"]
    # away2, away3, away5 and away7 have habits of their own.
    assert card.locator(".own-way .shirt").all_inner_texts() == ["3", "4", "6", "8"]
    assert "Name away8" in card.locator(".feet", has_text="Foot unknown").inner_text()
    [look] = set(
        card.locator(".call").evaluate_all("""calls => calls.map(call => {
            const {fontSize, fontWeight, color} = getComputedStyle(call);
            const {background} = getComputedStyle(call.parentNode);
            return [fontSize, fontWeight, color, background].join();
        })""")
    )
    assert look.startswith("16px,700")


def test_it_holds_nothing_of_ours_and_no_settings(tie, visit):
    source = tie.file("keeper.html").read_text(encoding="utf-8")
    ours = [NAMES.get(player, f"Name {player}") for player in [*HOME, "star"]]
    assert [name for name in ours if name in source] == []
    text = visit(tie.file("keeper.html")).locator("body").inner_text()
    assert not re.search(r"\b(fit|model|match file|yml|csv|in_order|win)\b", text)


def test_with_in_order_the_bold_boxes_are_the_real_five(run_plan, visit):
    run = run_plan(match(them={"players": AWAY[::-1], "in_order": True}))
    bold = visit(run.file("keeper.html")).locator(".first-five h3").all_inner_texts()
    assert bold == [f"{number + 1} Name away{number}" for number in range(10, 5, -1)]


def test_the_fullest_sheet_fits_one_page_with_every_name_whole(run_plan, visit):
    long = "Maximiliano de la Santísima Wolfeschlegelsteinhausen"
    bench = [{"new": f"{long} {n}", "foot": "left", "shirt": n + 20} for n in range(15)]
    them = {"name": long, "players": [*AWAY[:9], {"new": long}], "bench": bench}
    page = visit(run_plan(match({"keeper": {"new": f"A {long}"}}, them)).file("keeper.html"))
    assert n_a4_pages(page) == 1
    assert page.locator(".bottle .feet > span", has_text=long).count() == 16
    assert page.locator("h3, .bottle .feet").evaluate_all(
        "names => names.every(name => name.scrollWidth <= name.clientWidth)"
    )


def test_sides_are_the_keepers_own_from_input_sheet_to_keepers_sheet(run_plan, visit, tmp_path):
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
    page = visit(run_plan({"us": us, "them": them}, build.published).file("keeper.html"))

    def on_the_card(name):
        own = page.locator(".own-way", has_text=name)
        rule = page.locator(f".by-foot [data-foot={habits[name][0]}]")
        return (own if own.count() else rule).locator(".call").inner_text()

    for name, (_, own_side) in habits.items():
        words = {"left": "YOUR RIGHT ▶", "right": "◀ YOUR LEFT"}[own_side]
        assert box_of(page, name).locator(".call").inner_text() == words
        assert on_the_card(name) == words
    assert box_of(page, "Fay Frost").locator(".unsure").count() == 1


def test_their_tell_is_given_in_the_keepers_own_sides(run_plan, scouted_warehouse, visit, tmp_path):
    (tmp_path / "told").mkdir()
    published = Path(shutil.copy(scouted_warehouse, tmp_path / "told"))
    with duckdb.connect(published) as connection:
        connection.execute("""
            insert into taker_tells values
            ('men', 'away10', 'run_up', '<wide>', 'left', 14, true, 'side', 13, 12, 1),
            ('men', 'away10', 'run_up', 'short', 'centre', 3, false, 'side', 2, 23, 1)
        """)
    page = visit(run_plan(match(), published).file("keeper.html"))
    habits = box_of(page, "Name away10").locator(".habit").all_inner_texts()
    assert habits == ["Run-up <wide>: 13 of 14 to your right"]
    assert page.locator(".bottle .habit").all_inner_texts() == habits
