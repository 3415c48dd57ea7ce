"""What the page works out in JavaScript must be what the SQL functions give."""

import numpy as np
import pytest
from playwright.sync_api import expect
from support.report import numbers_in, section, set_sliders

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
    set_sliders(calculator, goals=7)
    check("7, 7, level := 0.9")
    for typed, taken in [("99999", "7, 10000"), ("-3", "0, 0")]:
        calculator.get_by_role("spinbutton", name="Kicks", exact=True).fill(typed)
        page.keyboard.press("Tab")
        check(f"{taken}, level := 0.9")


def test_next_placement_agrees_with_sql(page, sql):
    calculator = section(page, "placement")
    for counts in [(0, 0, 0), (5, 0, 0), (3, 60, 12)]:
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
    logits = [np.zeros(len(draws["phi"])), draws["non_dominant_logit"], draws["centre_logit"]]
    odds = np.exp(logits)
    prior = (draws["phi"] * odds / odds.sum(axis=0)).T
    rng = np.random.default_rng(1)
    calculator = section(page, "placement")
    for counts in [(7, 1, 2), (60, 20, 0)]:
        set_sliders(calculator, dominant=counts[0], non_dominant=counts[1], centre=counts[2])
        shares = np.concatenate([rng.dirichlet(shape + counts, size=5) for shape in prior])
        inside = calculator.locator(".chart svg").evaluate(
            """(svg, shares) => {
                const rings = [...svg.querySelectorAll("g.region path")];
                const [x, y] = [svg.scale("x"), svg.scale("y")];
                return shares.map(([, other, centre]) => {
                    const point = {
                        x: x.apply(other + centre / 2), y: y.apply(centre * Math.sqrt(3) / 2),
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

    # The page's draws are rounded to a byte each, and its chance of being better to a whole 1%.
    for role in ("taker", "keeper"):
        duel.get_by_label("Question").select_option(f"{role}s")
        pair = [choose("first", role, 3), choose("second", role, 150)]
        [row] = sql(f"select #1, difference, lower, upper from compare_{role}s(?, ?)", pair)
        assert shown()[0] == pytest.approx(100 * row[0], abs=1)
        assert shown()[1:] == pytest.approx(percentages(row[1:]), abs=0.25)
    for kick_type in ("in_play", "shootout"):
        duel.get_by_label("Question").select_option(kick_type)
        pair = [choose("first", "taker", 5), choose("second", "keeper", 9)]
        [row] = sql("from matchup(?, ?, kick_type := ?)", [*pair, kick_type])
        assert shown() == pytest.approx(percentages(row[:3]), abs=0.25)
        assert sql(duel.locator("[data-sql]").inner_text())[0][:3] == pytest.approx(row[:3])
