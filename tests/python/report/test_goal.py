"""The goal mouth, hovered in a browser."""

import pytest
from playwright.sync_api import expect
from support.report import numbers_in, section

pytestmark = pytest.mark.slow

# In pixels, without its outline.
WIDTH = "(shape) => shape.getBBox().width * shape.getScreenCTM().a"


def test_hovering_shows_the_grids_cell_and_a_ball_to_scale(page, sql):
    for foot, x, z in [("right", -2.9, 0.35), ("right", 1.5, 1.9), ("left", 2.2, 0.8)]:
        figure = section(page, "goal").locator(f"[data-foot={foot}]")
        expect(figure.locator("h3")).to_contain_text("shots on target")
        figure.scroll_into_view_if_needed()
        mouth = figure.locator(".chart [aria-label=contour]").bounding_box()
        metre = mouth["width"] / 7.32
        assert mouth["height"] / metre == pytest.approx(2.44, abs=0.02)

        spot = mouth["x"] + (x + 3.66) * metre, mouth["y"] + (2.44 - z) * metre
        page.mouse.move(*spot)
        [cell] = sql(
            "select 100 * prob_mean, 100 * prob_lower, 100 * prob_upper from goal_probability_grid "
            "where population = 'men' and foot = ? "
            "order by (x_m - ?) ** 2 + (z_m - ?) ** 2 limit 1",
            [foot, x, z],
        )
        assert numbers_in(figure.locator(".readout").inner_text()) == pytest.approx(cell, abs=1.1)
        ball = figure.locator(".ball")
        assert ball.evaluate(WIDTH) / metre == pytest.approx(0.22, abs=0.002)
        box = ball.bounding_box()
        centre = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        assert centre == pytest.approx(spot, abs=1.5)

    figure.locator(".chart").press("ArrowUp")
    assert ball.bounding_box()["y"] - mouth["y"] < box["y"] - mouth["y"]

    [(goals, kicks)] = sql(
        "select count_if(is_goal), count(*) from kicks where population = 'men' "
        "and foot = 'right' and shot_zone = 'left' and z_m >= 2.44 * 2 / 3"
    )
    expect(section(page, "goal").locator(".aim .high td").first).to_contain_text(
        f"{goals} of {kicks}"
    )
