"""The dossier as a browser shows it."""

import re

import pytest
from support.dbt import PROJECT, query
from support.made_up import AWAY
from support.plans import match, n_a4_pages
from support.scouted import NOTE

pytestmark = pytest.mark.slow

ONCE = "excluded_reason is distinct from 'possible_duplicate'"
PANELS = """panels => panels.map(panel => [
    panel.dataset.player,
    Object.fromEntries([...panel.querySelectorAll('[data-kick-type]')]
        .map(count => [count.dataset.kickType, count.textContent])),
    panel.querySelectorAll('.kick').length,
])"""


def assert_counts_equal_sql(page, published):
    panels = page.locator(".taker").evaluate_all(PANELS)
    assert len(panels) >= 8
    for player, records, n_drawn in panels:
        own = f"from kicks where taker_id = ? and {ONCE}"
        expected = query(
            published,
            f"""select kick_type, count(*) filter (where is_goal) || ' of ' || count(*)
            {own} and excluded_reason is null group by 1""",
            [player],
        )
        assert records == dict(expected)
        assert [(n_drawn,)] == query(published, f"select count(shot_zone) {own}", [player])
    for figure in page.locator(".goalkeeper [data-foot]:has(table)").all():
        keeper = figure.evaluate("figure => figure.closest('article').dataset.player")
        for label, zone, condition in [
            ("Dives", "dive_zone", ONCE),
            ("Shots", "shot_zone", ONCE),
            ("Saves", "shot_zone", "outcome = 'saved' and excluded_reason is null"),
        ]:
            counts = ", ".join(
                f"count(*) filter (where {zone} = '{side}')" for side in ("left", "centre", "right")
            )
            [expected] = query(
                published,
                f"""select {counts} from kicks left join players on taker_id = player_id
                where keeper_id = ? and coalesce(kicks.foot, players.foot) = ? and {condition}
                    and kick_type != 'training'""",
                [keeper, figure.get_attribute("data-foot")],
            )
            cells = figure.locator("tr", has_text=label).filter(has_not_text="Next").locator("td")
            assert (tuple(map(int, cells.all_text_contents())) or (0, 0, 0)) == expected
    assert page.locator("svg.goal + .sides").count() == page.locator("svg.goal").count() > 0


def test_every_count_equals_sql(tie, visit, scouted_warehouse):
    assert_counts_equal_sql(visit(tie.file("dossier.html")), scouted_warehouse)


def test_real_squads_have_feet_calls_and_true_counts(run_plan, visit, whoscored_warehouse):
    run = run_plan(["--us", "Liverpool", "--them", "Arsenal"], whoscored_warehouse)
    starters = [player for player in run.data["them"]["on_pitch"] if not player["is_keeper"]]
    calls = [run.data["dive_calls"][player["player_id"]] for player in starters if player["foot"]]
    assert len(starters) == 10
    assert sum(call["side"] != "either side" for call in calls) >= 8
    assert_counts_equal_sql(visit(run.file("dossier.html")), whoscored_warehouse)
    assert n_a4_pages(visit(run.file("keeper.html"))) == 1
    assert n_a4_pages(visit(run.file("dossier.html"))) <= 4
    footers = [visit(run.file(f"{x}.html")).inner_text("footer") for x in ("dossier", "keeper")]
    assert ["WhoScored" in footer for footer in footers] == [True, False]


def test_a_panel_lists_the_last_five_and_keeps_text_as_text(tie, visit):
    panel = visit(tie.file("dossier.html")).locator("[data-player=away9]")
    panel.evaluate("panel => panel.querySelector('details')?.toggleAttribute('open')")
    rows = [" ".join(row.split()) for row in panel.locator(".last tbody").all_inner_texts()]
    assert rows == [
        "1 1 May 2025 Name homegk Shootout, kick 5, must score keeper\u2019s right, low Saved "
        f"Run-up: stutterWaited for the keeper{NOTE} Video",
        "2 2024/25 Name homegk In play keeper\u2019s left, high Goal "
        "Video: javascript:alert(1)//x.y",
        "3 1 Sep 2024 Name homegk 88\N{PRIME}, 1 down keeper\u2019s left Off target "
        "Video: clips/3.mp4",
        "4 1 Mar 2024 Name homegk In play keeper\u2019s right Goal",
        "5 1 Mar 2023 Name homegk In play \N{EN DASH} Saved*",
    ]
    assert panel.locator("a").evaluate_all("links => links.map(link => link.href)") == [
        "https://example.org/a?b=1&c=%222%22"
    ]
    assert panel.page.locator("main img").count() == 0
    assert "<b>[red]Bobby'); --" in panel.page.locator("#their-takers").inner_text()


@pytest.mark.parametrize(
    ("teams", "view", "side"), [(["Home", "Away"], "Keeper", 1), (["Away", "Home"], "Taker", -1)]
)
def test_goals_are_drawn_as_our_own_player_sees_them(run_plan, visit, teams, view, side):
    run = run_plan(["--us", teams[0], "--them", teams[1]])
    figure = visit(run.file("dossier.html")).locator("[data-player=away9] figure").first
    frame = figure.locator("svg").bounding_box()

    def across(selector):
        """From -1 at the left post to 1 at the right."""
        box = figure.locator(selector).bounding_box()
        return ((2 * box["x"] + box["width"] - 2 * frame["x"]) / frame["width"] - 1) * 430 / 366

    # His latest went 3 m to his own left, and his third wide to his right.
    assert across(".kick:has(.latest) rect") == pytest.approx(side * 3 / 3.66, abs=0.03)
    assert across(".kick:has(text:text-is('3')) rect") * side < -1
    assert across(".kick:has(text:text-is('2')) rect") * side < -0.25
    assert re.match(f"{view}.s left", figure.locator(".sides").inner_text())


def test_the_coachs_page_is_one_page_in_footballs_words(tie, visit):
    page = visit(tie.file("dossier.html"))
    text = page.locator("#coach").inner_text()
    assert page.locator("#our-five b").first.inner_text() == "Kylian Mbappé"
    for words in [
        "Name greatgk. In goal for Name homegk",
        "shoot to your own right",
        "70 kicks",
        "kicks first wins 51%",
    ]:
        assert words in text
    assert not re.search(r"\b(fit|model|posterior|conversion|interval)\b", text)
    assert "Outguessing their keeper" not in text
    page.add_style_tag(content="section:not(#coach), footer { display: none }")
    assert n_a4_pages(page) == 1


def test_a_player_with_no_kick_has_no_panel_and_a_swap_worth_nothing_no_line(run_plan, visit):
    them = {"players": [*AWAY[:9], {"new": "Sam Lee", "foot": "left"}]}
    page = visit(run_plan(match({"bench": ["star", "dud"]}, them)).file("dossier.html"))
    assert page.locator(".taker", has_text="Sam Lee").count() == 0
    assert re.search("Left-footed: [^.]*Sam Lee", page.inner_text("#their-takers .untried"))
    assert page.locator("#swaps td:first-child").all_inner_texts() == ["Name star"]


def test_a_call_against_the_shots_is_explained_and_no_other(run_plan, visit):
    """away9 shot twice to each side in matches, and once to his right in training."""
    for foot, n_lines in [("right", 1), ("left", 0)]:
        them = {"players": [{"id": "away9", "foot": foot}, *AWAY[:8]], "in_order": True}
        why = visit(run_plan(match(them=them)).file("dossier.html")).locator(
            "[data-player=away9] .why"
        )
        assert why.count() == n_lines
        for line in why.all_inner_texts():
            assert line.startswith("3 of 6 went to the keeper's left, but")


def test_no_page_is_wider_than_a_phone(tie, visit, run_plan):
    nobody = run_plan(["--us", "new:Elm Rovers", "--them", "new:Oak Athletic"])
    assert nobody.says("We win 50%.*Elm Rovers: nobody is named")
    for path in [*tie.folder.glob("*.html"), *nobody.folder.glob("*.html")]:
        assert visit(path, width=360).evaluate("document.documentElement.scrollWidth") == 360


def test_a_squad_with_no_record_is_not_ranked_by_noise(run_plan, visit):
    def side(letter):
        players = [{"new": f"{letter} {9 - number}"} for number in range(10)]
        return {"keeper": "unknown", "players": players}

    run = run_plan({"us": side("A"), "them": side("B")})
    assert run.says("Our five A 9, A 8, A 7, A 6, A 5 .*Their five Nothing on record")
    assert visit(run.file("keeper.html")).locator("article:not(.first-five)").count() == 10


def test_the_example_runs_on_the_demo(run_plan, visit, demo_warehouse):
    run = run_plan((PROJECT / "examples" / "match.yml").read_bytes(), demo_warehouse)
    assert run.says("Simulated demo data"), run.output
    for path in run.folder.glob("*.html"):
        assert visit(path).locator(".demo-banner").is_visible()
    assert_counts_equal_sql(visit(run.file("dossier.html")), demo_warehouse)


def test_the_pages_work_in_firefox(tie, firefox):
    firefox.open(tie.file("dossier.html"))
    assert firefox.find("[data-player=away9] .kick").size["width"] > 5
    firefox.open(tie.file("keeper.html"))
    assert "Paulinho" in firefox.find(".bottle").text
    firefox.open(tie.file("live.html"))
    for button in ("#turn .action", "#turn .player", "#turn .scored"):
        firefox.tap(button)
    firefox.refresh()
    assert firefox.find(".score.us b").text == "1"
