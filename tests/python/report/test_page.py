"""The page as a whole: findings, populations, phones, print, gaps in the data and its limits."""

import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader
from support.report import edited_copy, section, set_filters

from spotkick.pages.report.page import render_report
from spotkick.pages.report.what_matters import TOPICS

pytestmark = pytest.mark.slow

ESTIMATES = {
    "conversion": ["taker_rankings", "keeper_rankings", "footballer_rankings", "skill_reach"],
    "wrong_way": ["taker_deception_rankings", "keeper_reading_rankings"],
    "post_shot": ["goal_probability_grid"],
    "placement": ["placement_preferences", "placement_split"],
    "selection": ["selection_summary"],
    "circumstances": ["what_matters"],
}


def skipping(population, models):
    """SQL that leaves the tables as a build that skipped these models does."""
    own = f"where population = '{population}'"
    return "".join(
        "".join(f"delete from {table} {own};" for table in ESTIMATES[model])
        + f"delete from posterior.parameter_draws {own} and model = '{model}';"
        + f"update model_diagnostics set status = 'skipped', reason = 'It needs {model} data.' "
        + f"{own} and model = '{model}';"
        for model in models
    )


def test_findings_follow_the_population(page, sql):
    expect(page.locator(".demo-banner")).to_contain_text("simulated")
    for population, pronoun in [("women", "she"), ("men", "he")]:
        page.get_by_role("button", name=population.capitalize(), exact=True).click()
        page.wait_for_selector(f"[data-population={population}][data-ready]")
        [(rate, latest)] = sql(
            "select avg(is_goal::int), strftime(max(match_date), '%-d %B %Y') from kicks "
            "where population = ?",
            [population],
        )
        [(best,)] = sql(
            "select player_name from taker_rankings where population = ? and rank = 1", [population]
        )
        for text in (f"{rate:.0%} of these", latest, "teams and kicks are invented"):
            expect(section(page, "findings")).to_contain_text(text)
        set_filters(page, 1)
        expect(section(page, "rankings").locator(".name").first).to_have_text(best)
        expect(section(page, "how_good").locator("h2")).to_have_text(f"How good is {pronoun}?")
        [(n_bins,)] = sql(
            "select count(*) from backtest_calibration where population = ? "
            "and predictor = 'spotkick' and task not in ('in_play_goal', 'taker_choice')",
            [population],
        )
        expect(section(page, "trust").locator("circle")).to_have_count(n_bins)
    expect(page.locator(".left-out")).to_have_count(0)


def test_nothing_overflows_a_phone(open_page, html):
    page = open_page(html, width=360, address="#women-rankings")
    expect(page.locator("#women-rankings h2")).to_be_in_viewport()
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    section(page, "rankings").locator(".name").first.click()
    assert page.locator("dialog").evaluate("(card) => card.scrollWidth <= card.clientWidth")


@pytest.mark.parametrize("width", [768, 820])
def test_a_tablet_has_room_for_names(open_page, html, width):
    panel = section(open_page(html, width=width), "rankings").locator(".panel:visible")
    assert panel.locator("td.player").first.bounding_box()["width"] > 150


def test_a_phone_has_the_whole_menu(open_page, html):
    page = open_page(html, width=360)
    page.get_by_role("button", name="Sections").click()
    links = page.locator("nav a").all()
    assert len(links) == section(page, "findings").locator("~ section").count()
    for link in links:
        expect(link).to_be_in_viewport(ratio=1)
    links[-1].click()
    expect(page.locator("#men-trust h2")).to_be_in_viewport()
    expect(page.locator(".bar nav")).to_be_hidden()


def test_print_says_the_population_the_filters_and_the_search(open_page, html):
    page = open_page(html, address="#women-rankings?min_kicks=2&since=2021&search=town")
    page.emulate_media(media="print")
    words = section(page, "rankings").inner_text()
    for said in ("WOMEN", "2 or more kicks in seasons starting in 2021", "Searched for “town”"):
        assert said in words


def printed(page):
    """The text of each sheet."""
    return [sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf(format="A4"))).pages]


def test_print_has_the_whole_ranking_on_show_and_the_top_of_the_others(page, sql):
    set_filters(page, 5)
    names = [name for (name,) in sql("select player_name from leaderboard(min_kicks := 5)")]
    panel = section(page, "rankings").locator(".panel:visible")
    panel.get_by_role("button", name="Next").click()
    expect(panel.locator(".name").first).to_have_text(names[10])

    words = "".join("".join(printed(page)).split())
    assert len(names) > 50
    for said in (f"1 to {len(names)} of {len(names)}", names[-1], "Who concedes less", "simulated"):
        assert said.replace(" ", "") in words
    expect(panel.locator(".name")).to_have_text(names[10:20])


def test_an_open_card_is_printed_alone_and_whole(open_page, html, sql):
    [(player, n_kicks)] = sql(
        "select player_id, n_kicks from keeper_rankings where population = 'men' "
        "order by n_kicks desc, rank limit 1"
    )
    sheets = printed(open_page(html, address=f"#men?card={player}"))
    words = " ".join(sheets)
    assert len(sheets) > 1
    assert len(re.findall(r"Goal|Saved|Woodwork|Off target", words)) >= n_kicks
    assert "are invented" in " ".join(words.split())
    assert "Who is best?" not in words


def test_skipped_models_say_what_they_need_and_priors_are_marked(
    open_page, demo_warehouse, tmp_path
):
    published = edited_copy(
        demo_warehouse,
        tmp_path,
        skipping("men", ["wrong_way", "post_shot", "placement", "selection", "circumstances"])
        + skipping("women", ESTIMATES)
        + "update taker_rankings set is_mostly_assumed = true;"
        + "update keeper_rankings set is_mostly_assumed = false;"
        + "update skill_reach set is_mostly_assumed = role = 'keeper';"
        + "update sources set is_simulated = false;"
        + "update backtest_status set status = 'skipped', reason = 'It needs dates.';",
    )
    page = open_page(render_report(published))
    expect(page.locator(".demo-banner")).to_have_count(0)
    expect(page.locator("#men-rankings [data-ranking=taker_rankings] .assumed")).to_be_visible()
    expect(page.locator("#men-rankings [data-ranking=keeper_rankings] .assumed")).to_have_count(0)
    expect(page.locator("#men-findings li").first).to_contain_text("mostly assumed")
    for question, n_notes in [("takers", 0), ("keepers", 1), ("shootout", 1)]:
        section(page, "head_to_head").get_by_label("Question").select_option(question)
        expect(section(page, "head_to_head").locator(".assumed:visible")).to_have_count(n_notes)
    for name, needs in [
        ("goal", "post_shot data"),
        ("rankings", "wrong_way data"),
        ("placement", "placement data"),
        ("selection", "selection data"),
        ("what_matters", "circumstances data"),
        ("trust", "dates"),
    ]:
        expect(section(page, name)).to_contain_text(f"It needs {needs}.")
    section(page, "rankings").locator(".name").first.click()
    page.get_by_role("button", name="Close").click()

    page.get_by_role("button", name="Women").click()
    page.wait_for_selector("[data-population=women][data-ready]")
    for name in ("rankings", "spread", "head_to_head"):
        expect(section(page, name)).to_contain_text("It needs conversion data.")
    expect(section(page, "how_good").locator(".answer")).to_contain_text("79.2%")


def test_the_selection_models_average_footballer_is_shown_nowhere(page, sql):
    [(average,)] = sql("select average_footballer from selection_summary where population = 'men'")
    words = section(page, "selection").inner_text()
    assert "No chance on this page comes from this model" in words
    assert f"{average:.1%}" not in words


def test_those_who_took_a_kick_with_no_lineup_are_not_said_to_have_none(published, sql, tmp_path):
    [(n_seen, n_takers)] = sql(
        "select count(distinct player_id), count(distinct taker_id) "
        "from risk_sets join kicks using (kick_id) where population = 'men'"
    )
    # Another source shows a kick by each of 200 men whom the lineups only saw passed over.
    others = """
        insert into kicks
        select k.* replace (player_id as taker_id, 'other ' || player_id as kick_id)
        from (from kicks where population = 'men' limit 1) k, (
            select player_id from footballer_rankings
            where population = 'men' and is_extrapolated order by player_id limit 200
        )
    """
    words = " ".join(render_report(edited_copy(published, tmp_path, others)).split())
    assert f"{(n_seen - n_takers - 200) / n_seen:.0%} have no kick in any source" in words


def test_what_matters_and_the_backtest_are_said_in_words(page, sql):
    answers = section(page, "what_matters")
    rows = sql(
        "select question, verdict, unit, estimate from what_matters where population = 'men'"
    )
    assert len(rows) > 10
    for question, verdict, unit, estimate in rows:
        if verdict == "too little data":
            expect(answers.locator(".needs")).to_contain_text(TOPICS[question].lower())
            continue
        words = answers.locator(f"[data-question={question}]").inner_text()
        assert ("No measurable effect" in words) == (verdict == "no measurable effect")
        if unit == "goal_chance":
            assert f"{abs(100 * estimate):.1f} points" in words

    [(n_shootouts,)] = sql("select count(*) // 2 from team_shootouts where population = 'men'")
    expect(answers).to_contain_text(f"kicks in {n_shootouts} shootouts.")
    expect(answers).not_to_contain_text("leaves out")
    assert sql(
        "select n_shootouts from what_matters "
        "where population = 'men' and question = 'kicking_first'"
    ) == sql("select count_if(kicked_first) from team_shootouts where population = 'men'")

    [(n_tasks, accuracy)] = sql(
        "select count(*), max(first_pick_accuracy) from backtest_scores where population = 'men' "
        "and predictor = 'spotkick' and task not in ('in_play_goal', 'taker_choice')"
    )
    verdicts = section(page, "trust").locator(".verdicts")
    expect(verdicts.locator("li")).to_have_count(n_tasks)
    expect(verdicts).to_contain_text(f"first pick is right {accuracy:.0%} of the time")


def test_questions_that_all_lack_data_take_one_sentence(open_page, demo_warehouse, tmp_path):
    edits = "update what_matters set verdict = 'too little data'"
    page = open_page(render_report(edited_copy(demo_warehouse, tmp_path, edits)))
    expect(section(page, "what_matters").locator(":is(p, li):visible")).to_have_text(
        [re.compile(r"on any of the \d+ questions")]
    )


def test_the_bar_has_room_for_every_link(open_page, html):
    nav = open_page(html, width=1180).locator(".bar nav")
    assert nav.evaluate("(nav) => nav.scrollWidth <= nav.clientWidth")
