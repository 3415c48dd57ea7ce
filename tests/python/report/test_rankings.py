"""Searching, sorting and paging in a browser, checked against the published tables."""

import pytest
from playwright.sync_api import Locator, expect
from support.report import (
    ACCENTED,
    BREAKOUT,
    MARKUP,
    edited_copy,
    numbers_in,
    open_tab,
    retype,
    section,
    set_filters,
)

from spotkick.pages.report.page import render_report

pytestmark = pytest.mark.slow

TABS = {
    "Takers": ("taker_rankings", "desc"),
    "Keepers": ("keeper_rankings", "asc"),
    "Deception": ("taker_deception_rankings", "desc"),
    "Reading": ("keeper_reading_rankings", "asc"),
    "All footballers": ("footballer_rankings", "desc"),
}


def test_every_ranking_sorts_best_first_by_median_and_either_bound(page, sql):
    set_filters(page, 1)
    for label, (table, direction) in TABS.items():
        panel = open_tab(page, label)
        for choice, cells in [("lower", 4), ("upper", 5), ("median", 3)]:
            panel.get_by_label("Sort by").select_option(choice)
            best = sql(
                f"select 100 * added_prob_{choice} from {table} where population = 'men' "
                f"order by 1 {direction} limit 10"
            )
            shown = panel.locator(f"td:nth-child({cells + 1})").all_inner_texts()
            assert [numbers_in(text)[0] for text in shown] == pytest.approx(
                [value for (value,) in best], abs=0.051
            )


def test_headings_sort_and_pages_turn(page, sql):
    panel = open_tab(page, "Takers")
    set_filters(page, 1)
    men = "from taker_rankings where population = 'men'"
    panel.get_by_role("button", name="Next").click()
    rows = sql(f"select player_name, n_successes || '/' || n_kicks {men} order by rank offset 10")
    expect(panel.locator(".name")).to_have_text([name for name, _ in rows[:10]])
    expect(panel.locator("td.record")).to_have_text([record for _, record in rows[:10]])

    [(best, worst)] = sql(
        "select arg_max(player_name, added_prob_lower), arg_min(player_name, added_prob_lower) "
        + men
    )
    for name in (best, worst):
        panel.locator("th", has_text="Lower").click()
        expect(panel.locator(".name").first).to_have_text(name)
    expect(panel.get_by_label("Sort by")).to_have_value("lower")


def test_a_typed_page_is_turned_to_and_one_past_the_end_is_the_last(page, sql):
    panel = open_tab(page, "Takers")
    set_filters(page, 1)
    names = [name for (name,) in sql("select player_name from leaderboard() order by rank")]
    for typed, first in [("3", 20), ("9999", (len(names) - 1) // 10 * 10), ("", 0)]:
        panel.get_by_label("Page").fill(typed)
        page.keyboard.press("Enter")
        expect(panel.locator(".name")).to_have_text(names[first : first + 10])
        expect(panel.get_by_label("Page")).to_have_value(str(first // 10 + 1))
    expect(panel.get_by_role("button", name="Previous")).to_be_disabled()


def test_search_ignores_accents_case_and_word_order(page):
    panel = open_tab(page, "Takers")
    set_filters(page, 1)
    for typed in ("marten odegard", "LECKI  mårten", "ødegård-łęcki", "odegardlecki"):
        panel.get_by_role("searchbox").fill(typed)
        expect(panel.locator(".name")).to_have_text([ACCENTED])
    panel.get_by_role("searchbox").fill(".*(")
    expect(panel).to_contain_text("Nobody on this page matches.")


def test_good_is_one_colour_for_takers_and_keepers(page):
    for label in ("Takers", "Keepers"):
        panel = open_tab(page, label)
        for is_best in (True, False):
            fill = panel.locator(".shape").first.get_attribute("fill")
            red, green, _ = map(int, fill.removeprefix("rgb(").removesuffix(")").split(","))
            assert (green > red) == is_best
            panel.locator("th", has_text="Median").click()
            # The table sorts a moment after the click.
            expect(panel.locator(".shape").first).not_to_have_attribute("fill", fill)


def test_names_with_markup_stay_text_everywhere(page):
    set_filters(page, 1)
    duel = section(page, "head_to_head")
    duel.get_by_label("Taker", exact=True).fill("<img")
    expect(duel.locator("li")).to_contain_text([MARKUP])
    duel.get_by_label("Taker", exact=True).blur()
    for name in ("findings", "spread", "head_to_head"):
        expect(section(page, name)).to_contain_text(MARKUP)
    expect(section(page, "findings")).to_contain_text(BREAKOUT)
    section(page, "placement").get_by_role("searchbox").fill("<img")
    expect(section(page, "placement").locator(".name")).to_have_text([MARKUP])

    for label, name in [("Takers", MARKUP), ("Keepers", BREAKOUT)]:
        panel = open_tab(page, label)
        panel.get_by_role("searchbox").fill(name)
        panel.get_by_role("button", name=name).click()
        expect(page.locator("dialog h2")).to_have_text(name)
        expect(page.locator("dialog .kicks").first).to_contain_text(MARKUP)
        assert page.locator("img").count() == 0
        page.keyboard.press("Escape")


def test_a_card_has_the_players_estimates_placement_and_kicks(page, sql):
    [(player, chance, added, dominant)] = sql(
        "select player_id, prob_median, added_prob_median, prob_dominant from taker_rankings "
        "join placement_preferences using (population, player_id) "
        "where population = 'men' and rank = 2"
    )
    set_filters(page, 1)
    open_tab(page, "Takers").locator(".name").nth(1).click()
    card = page.locator("dialog")
    shown = numbers_in(card.locator("div.estimate p").first.inner_text())
    assert shown[:2] == pytest.approx([100 * chance, 100 * added], abs=0.06)
    shown = numbers_in(card.locator(".split-bar").inner_text())
    assert shown[0] == pytest.approx(100 * dominant, abs=0.51)

    kicks = sql(
        "select player_name, is_goal from kicks join players on keeper_id = player_id "
        "where taker_id = ?",
        [player],
    )
    cells = [card.locator(f".kicks td:nth-child({n})").all_inner_texts() for n in (2, 5)]
    listed = [(keeper, result == "Goal") for keeper, result in zip(*cells, strict=True)]
    assert sorted(listed) == sorted(kicks)
    assert card.locator(".kicks circle").count() == len(kicks)


def test_a_search_finds_former_teams_and_those_outside_the_list(page, sql):
    [(name, team)] = sql(
        "select r.player_name, team from taker_rankings r join squads using (player_id) "
        "where r.population = 'men' and team != last_team and n_kicks >= 10 "
        "and rank between 2 and 39 order by rank, team limit 1"
    )
    panel = open_tab(page, "Takers")
    panel.get_by_role("searchbox").press_sequentially(f"{name} {team}".lower())
    expect(panel.locator(".name")).to_have_text([name])

    [(keeper, faced)] = sql(
        "select player_name, n_kicks from keeper_rankings where population = 'men' and rank > 1 "
        "and player_id not in (select player_id from taker_rankings) order by rank limit 1"
    )
    panel.get_by_role("searchbox").fill(keeper)
    expect(panel.locator(".name")).to_have_count(0)
    expect(panel.locator(".elsewhere")).to_contain_text(f"faced {faced} kicks in goal")
    panel.get_by_role("button", name=keeper).click()
    expect(page.locator("dialog h2")).to_have_text(keeper)


def test_the_picker_puts_whole_words_first(open_page, demo_warehouse, tmp_path):
    names = ["Alisson Decoy", "Sonny Decoy", "Son Wanted"]
    # The first have the most kicks, and would lead a list in any other order.
    edits = "".join(
        f"update players set player_name = '{name}' where player_id = (select player_id "
        "from taker_rankings where population = 'men' "
        f"order by n_kicks desc, rank limit 1 offset {9 * i});"
        for i, name in enumerate(names)
    )
    page = open_page(render_report(edited_copy(demo_warehouse, tmp_path, edits)))
    picker = section(page, "head_to_head").locator("[data-side=first]")
    retype(picker.locator("input"), "Son")
    expect(picker.locator("li").first).to_contain_text("Son Wanted")
    expect(picker.locator("ul")).to_contain_text("Sonny Decoy")
    expect(picker.locator("ul")).not_to_contain_text("Alisson")
    retype(picker.locator("input"), "lisson")
    expect(picker.locator("li")).to_contain_text(["Alisson Decoy"])


def test_every_click_on_a_dot_opens_its_card(page, sql):
    names = sql("select player_name from taker_rankings where population = 'men' order by rank")
    chart = section(page, "spread").locator("[data-role=taker] .chart")
    chart.scroll_into_view_if_needed()
    for dot in (0, 0, 1, 2):
        box = chart.locator("circle").nth(dot).bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(page.locator("dialog[open] h2")).to_have_text(names[dot][0])
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_be_hidden()


def test_the_habits_table_gives_the_foot(page, sql):
    feet = sql(
        "select foot || '-footed' from placement_preferences where population = 'men' "
        "order by idiosyncrasy_rank limit 8"
    )
    expect(page.locator("#men-placement .habits .record small")).to_have_text([f for (f,) in feet])


def test_a_name_typed_in_a_picker_is_kept_on_clicking_away(page, sql):
    [(name,)] = sql("select player_name from taker_rankings where population = 'men' and rank = 30")
    duel = section(page, "head_to_head")
    box = duel.get_by_label("Other taker")
    box.fill(name.lower())
    duel.locator("h2").click()
    expect(box).to_have_value(name)
    expect(duel.locator(".answer")).to_contain_text(name)

    box.fill("Nobody Atall")
    duel.locator("h2").click()
    expect(box).to_have_value("Nobody Atall")
    expect(duel.get_by_text("No other taker on this page matches.")).to_be_visible()


def test_nobody_is_compared_with_himself(open_page, html, sql):
    [(player,)] = sql("select player_id from taker_rankings where population = 'men' and rank = 40")
    page = open_page(html, address=f"#men-head-to-head?first={player}&second={player}")
    duel = section(page, "head_to_head")
    expect(duel.get_by_label("Taker", exact=True)).to_have_value(ACCENTED)
    expect(duel.get_by_label("Other taker")).not_to_have_value(ACCENTED)
    duel.get_by_label("Other taker").fill(ACCENTED)
    expect(duel.locator("li")).to_have_text(["No other taker on this page matches."])


def test_a_name_in_the_spread_opens_its_card(page):
    names = section(page, "spread").locator(".chart a")
    expect(names).to_have_count(12)
    for name, open_it in [(names.first, Locator.click), (names.last, lambda x: x.press("Enter"))]:
        open_it(name)
        expect(page.locator("dialog[open] h2")).to_have_text(name.text_content())
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_be_hidden()
