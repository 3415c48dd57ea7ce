"""What the page works out in JavaScript must be what the SQL functions give."""

import numpy as np
import pytest
from playwright.sync_api import expect
from support.habits import true_chances
from support.report import numbers_in, retype, section, set_sliders

pytestmark = pytest.mark.slow

# The page shows one decimal of a percentage.
ROUNDING = 0.06


def percentages(row):
    return [100 * value for value in row]


def test_how_good_agrees_with_sql(page, sql):
    calculator = section(page, "how_good")

    def check(arguments):
        [row] = sql(f"select estimate, lower, upper, own_record_weight from how_good({arguments})")
        shown = numbers_in(calculator.locator(".answer").inner_text())
        assert shown == pytest.approx(percentages(row), abs=ROUNDING)
        assert sql(calculator.locator("[data-sql]").inner_text())[0][:4] == pytest.approx(row)

    check("4, 4")
    before = calculator.locator(".chart").inner_html()
    calculator.get_by_label("Interval").select_option("0.9")
    for goals, kicks, rate, worth in [
        (9, 10, 75, 20),
        (0, 100, 1, 1),
        (3, 3, 99, 1),
        (0, 0, 50, 2),
    ]:
        set_sliders(calculator, kicks=kicks, goals=goals, prior_rate=rate, prior_kicks=worth)
        check(f"{goals}, {kicks}, prior_rate := {rate / 100}, prior_kicks := {worth}, level := 0.9")
    assert calculator.locator(".chart").inner_html() != before

    calculator.get_by_role("button", name="Back to the fitted prior").click()
    set_sliders(calculator, goals=7, kicks=7)
    check("7, 7, level := 0.9")


def test_numbers_typed_key_by_key_are_never_rewritten(page, sql):
    calculator = section(page, "how_good")
    goals, kicks, worth = (
        calculator.get_by_role("spinbutton", name=name, exact=True)
        for name in ("Goals", "Kicks", "Worth, in kicks")
    )
    answer = calculator.locator(".answer")
    for typed, said in [
        (("8", "10"), "After 8 from 10,"),
        (("5", "4"), "5 goals cannot come from 4 kicks."),
        (("2.5", "10"), "Goals must be a whole number from 0 to 10,000."),
        (("2", "99999"), "Kicks must be a whole number from 0 to 10,000."),
        (("-3", "4"), "Goals must be a whole number"),
        (("", "4"), "Goals must be a whole number"),
        (("120", "150"), "After 120 from 150,"),
    ]:
        for box, text in zip((goals, kicks), typed, strict=True):
            retype(box, text)
        page.keyboard.press("Tab")
        assert (goals.input_value(), kicks.input_value()) == typed
        expect(answer).to_contain_text(said)
        for part in (".chart svg", "[data-sql]"):
            expect(calculator.locator(part)).to_be_visible(visible=said.startswith("After"))

    retype(calculator.get_by_role("spinbutton", name="Usual rate"), "72.5")
    retype(worth, "12.5")
    # A Beta's mean, by hand.
    expected = 100 * (120 + 0.725 * 12.5) / (150 + 12.5)
    assert numbers_in(answer.inner_text())[0] == pytest.approx(expected, abs=ROUNDING)

    calculator = section(page, "placement")
    centre = calculator.get_by_role("spinbutton", name="Centre")
    retype(centre, "2.5")
    page.keyboard.press("Tab")
    expect(centre).to_have_value("2.5")
    expect(calculator.locator(".answer")).to_contain_text("Centre must be a whole number")
    retype(centre, "125")
    [(chance,)] = sql("select estimate from next_placement(7, 1, 125) where zone = 'centre'")
    shown = numbers_in(calculator.locator(".answer tbody tr").last.inner_text())
    assert shown[0] == pytest.approx(100 * chance, abs=ROUNDING)


def test_next_placement_agrees_with_sql(page, sql):
    calculator = section(page, "placement")
    for counts in [(0, 0, 0), (5, 0, 0), (0, 8, 1), (3, 60, 12)]:
        set_sliders(calculator, dominant=counts[0], non_dominant=counts[1], centre=counts[2])
        rows = sql(f"select estimate, lower, upper, own_record_weight from next_placement{counts}")
        expected = [value for row in rows for value in row[:3]] + [rows[0][3]]
        shown = numbers_in(calculator.locator(".answer :is(tbody, p)").first.inner_text())
        shown += numbers_in(calculator.locator(".answer p").inner_text())
        assert shown == pytest.approx(percentages(expected), abs=ROUNDING)


def test_the_ternary_region_holds_95_percent_of_simulated_takers(page, sql):
    draws = dict(
        sql(
            "select parameter, draws from posterior.parameter_draws "
            "where model = 'placement' and population = 'men'"
        )
    )
    calculator = section(page, "placement")
    for counts in [(7, 1, 2), (0, 9, 1), (60, 20, 0)]:
        set_sliders(calculator, dominant=counts[0], non_dominant=counts[1], centre=counts[2])
        shares = true_chances(draws, counts, repeats=5).reshape(3, -1).T
        inside = calculator.locator(".chart svg").evaluate(
            """(svg, shares) => {
                const rings = [...svg.querySelectorAll(".region")];
                const { x, y, width, height } = svg.querySelector(".frame").getBBox();
                return shares.map(([, other, centre]) => {
                    const point = {
                        x: x + width * (other + centre / 2), y: y + height * (1 - centre),
                    };
                    return rings.some((ring) => ring.isPointInFill(point));
                });
            }""",
            shares.tolist(),
        )
        assert np.mean(inside) == pytest.approx(0.95, abs=0.012)


def test_head_to_head_agrees_with_sql(page, sql):
    duel = section(page, "head_to_head")

    def choose(side, role, rank):
        [(player, name, team)] = sql(
            f"select player_id, player_name, last_team from {role}_rankings "
            f"where population = 'men' and rank = {rank}"
        )
        duel.locator(f"[data-side={side}] input").fill(f"{name} {team}")
        page.keyboard.press("Enter")
        expect(duel.locator(".answer")).to_contain_text(name)
        return player

    def shown():
        return numbers_in(duel.locator(".answer").inner_text())

    # The chance of being better is shown to a whole 1%.
    for role in ("taker", "keeper"):
        duel.get_by_label("Question").select_option(f"{role}s")
        pair = [choose("first", role, 3), choose("second", role, 150)]
        [row] = sql(f"select #1, difference, lower, upper from compare_{role}s(?, ?)", pair)
        assert shown()[0] == pytest.approx(100 * row[0], abs=0.51)
        assert shown()[1:] == pytest.approx(percentages(row[1:]), abs=ROUNDING)
    for kick_type in ("in_play", "shootout"):
        duel.get_by_label("Question").select_option(kick_type)
        pair = [choose("first", "taker", 5), choose("second", "keeper", 9)]
        [row] = sql("from matchup(?, ?, kick_type := ?)", [*pair, kick_type])
        assert shown() == pytest.approx(percentages(row[:3]), abs=ROUNDING)
        assert sql(duel.locator("[data-sql]").inner_text())[0][:3] == pytest.approx(row[:3])
