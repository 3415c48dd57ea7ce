"""Whole shootouts, played on the live page as on a phone."""

import csv
import random

import pytest
from support.dbt import query
from support.made_up import AWAY, HOME
from support.match_files import (
    whoscored_match,
    whoscored_penalty,
    write_json,
)
from support.models import feed_models
from support.plans import match
from support.scouted import NOTE
from support.shootouts import winner

pytestmark = pytest.mark.slow

SIDES = ("us", "them")


class Live:
    def __init__(self, page):
        self.page = page

    def start(self, side):
        self.page.locator("#turn .action").nth(SIDES.index(side)).click()

    def step_up(self, player):
        button = self.page.locator(f'#turn button[value="{player}"]')
        if not button.is_visible():
            self.page.get_by_text("Someone else").click()
        button.click()

    def kick(self, player, outcome):
        self.step_up(player)
        self.page.locator("#turn").get_by_role("button", name=outcome).click()

    def undo(self):
        self.page.click("#undo")

    @property
    def chance(self):
        return float(self.page.get_attribute(".odds b", "data-chance"))

    @property
    def shown(self):
        return self.page.locator("#board, #turn, #left").all_inner_texts()

    @property
    def left(self):
        buttons = self.page.locator("#turn > .choices button")
        return buttons.evaluate_all("buttons => buttons.map(button => button.value)")

    def save(self, folder):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name="Save as a sheet").click()
        path = folder / download.value.suggested_filename
        download.value.save_as(path)
        return path


@pytest.fixture
def live(tie, visit):
    return Live(visit(tie.file("live.html"), width=390))


def sql_odds(published, orders, score=(0, 0, 0, 0), keepers=("home_gk", "away_gk")):
    sql = """select estimate from shootout_odds(
        ?, ?, ?, ?, our_goals := ?, our_kicks := ?, their_goals := ?, their_kicks := ?)"""
    arguments = [orders["us"], keepers[0], orders["them"], keepers[1], *score]
    return query(published, sql, arguments)[0][0]


def planned(run):
    plan = run.data
    return {"us": [row["player_id"] for row in plan["our_order"]], "them": plan["their_order"]}


@pytest.mark.parametrize(
    ("first", "results"),
    [
        ("us", "101010"),
        ("them", "1101111010"),
        # Level until both sides have started again.
        ("them", "11" * 4 + "00" + "11" * 5 + "00" + "11" + "01"),
    ],
)
def test_the_odds_equal_sql_at_every_kick(live, tie, scouted_warehouse, first, results):
    rng, plan = random.Random(len(results)), planned(tie)
    taken, goals = {side: [] for side in SIDES}, dict.fromkeys(SIDES, 0)

    def this_pass(side):
        return taken[side][len(taken[side]) // 11 * 11 :]

    def order(side):
        """A side that starts again is expected in the order that it first kicked in."""
        return list(dict.fromkeys(this_pass(side) + taken[side] + plan[side]))

    live.start(first)
    for number, result in enumerate(results):
        side = SIDES[(SIDES.index(first) + number) % 2]
        assert live.left == order(side)[len(this_pass(side)) :]
        taker = rng.choice(live.left)
        live.kick(taker, "Goal" if int(result) else rng.choice(["Saved", "Woodwork", "Off target"]))
        taken[side].append(taker)
        goals[side] += int(result)
        orders = {side: order(side) for side in SIDES}
        score = (goals["us"], len(taken["us"]), goals["them"], len(taken["them"]))
        assert live.chance == pytest.approx(sql_odds(scouted_warehouse, orders, score), abs=0.0005)
        assert (" win " in live.shown[1]) == (winner(*score) is not None)
    name = "Home FC" if winner(*score) else "Away FC"
    assert live.shown[1].startswith(f"{name} win {max(goals.values())}")


def test_the_odds_allow_for_the_sides_standards(run_plan, visit):
    run = run_plan(match({"standard": "lower"}))
    live = Live(visit(run.file("live.html"), width=390))
    assert run.data["odds"]["estimate"] < run.data["odds_between_equals"]["estimate"] - 0.05
    assert live.chance == pytest.approx(run.data["odds"]["estimate"], abs=0.0005)


def test_substitutes_and_a_sending_off_change_the_odds_as_in_sql(live, tie, scouted_warehouse):
    page, orders = live.page, planned(tie)
    page.get_by_text("Who is on the pitch").click()
    for name in ["Name home10", "Name star", "Name greatgk", "Name away10"]:
        page.locator("#lineups").get_by_label(name).click()
    orders = {
        "us": ["star", *HOME[:9], "great_gk"],
        "them": [player for player in orders["them"] if player != "away10"],
    }
    keepers = ("great_gk", "away_gk")
    assert live.chance == pytest.approx(
        sql_odds(scouted_warehouse, orders, keepers=keepers), abs=0.0005
    )

    page.get_by_label("Name", exact=True).fill("Late Signing")
    page.locator("#add").get_by_label("Foot").select_option("left")
    page.get_by_role("button", name="Add").click()
    live.start("them")
    page.locator("#turn").get_by_role("button", name="Late Signing").click()
    assert page.inner_text("#turn .call") == "◀ KEEPER'S LEFT"
    orders["them"].insert(0, "new:Late Signing")
    assert live.chance == pytest.approx(
        sql_odds(scouted_warehouse, orders, keepers=keepers), abs=0.005
    )


def test_the_dive_call_is_the_keepers_own(live):
    live.start("them")
    for player, words in [("away1", "KEEPER'S RIGHT ▶"), ("away2", "◀ KEEPER'S LEFT")]:
        live.step_up(player)
        assert live.page.inner_text("#turn .call") == words
        arrow, keeper = (live.page.locator(f"#turn .{part}") for part in ("arrow", "keeper"))
        assert (arrow.bounding_box()["x"] < keeper.bounding_box()["x"]) == ("LEFT" in words)
        live.undo()
    live.step_up("away8")
    assert "If left-footed: keeper's left" in live.shown[1]


@pytest.mark.parametrize("has_storage", [True, False])
def test_undo_goes_back_tap_by_tap_and_a_reload_loses_nothing(tie, visit, has_storage):
    if not has_storage:
        visit.context.add_init_script(
            "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})"
        )
    live = Live(visit(tie.file("live.html"), width=390))
    assert live.page.is_visible("#unsaved") != has_storage
    before = []
    for tap in [
        lambda: live.start("us"),
        lambda: live.step_up("star"),
        lambda: live.page.click("#turn .scored"),
        lambda: live.step_up("away5"),
        lambda: live.page.click("#restart"),
    ]:
        before.append(live.shown)
        tap()
        after = live.shown
        live.page.reload()
        assert live.shown == after != before[-1]
    for shown in reversed(before):
        live.undo()
        assert live.shown == shown
    assert live.page.is_disabled("#undo")


def test_kicks_outlive_the_tab_and_an_edited_match_file(run_plan, visit):
    live = Live(visit(run_plan(match()).file("live.html")))
    live.start("them")
    live.kick("away10", "Goal")
    live.page.close()

    live = Live(visit(run_plan(match(them={"players": [*AWAY[:9], "dud"]})).file("live.html")))
    assert live.page.inner_text(".score.them b") == "1"
    assert "Name dud" in live.shown[2]
    assert "Name away10: goal" in live.page.text_content("#kicks")


def test_names_and_notes_stay_text_in_the_saved_sheet(run_plan, visit, tmp_path):
    names = [
        "=SUM(A1)",
        "@Zed, Jr",
        "</script><img src=x onerror=alert(1)>",
        "Zoë O'Brien",
        "unknown",
    ]
    players = [name if name == "unknown" else {"new": name} for name in names]
    run = run_plan(match({"name": "-Elm", "players": players, "in_order": True}, date="2026-07-19"))
    live = Live(visit(run.file("live.html")))
    live.start("us")
    for _ in range(10):
        live.kick(live.left[0], "Goal")
    live.page.get_by_text("Details of each kick").click()
    first = live.page.locator("#kicks fieldset").first
    first.get_by_label("Note").press_sequentially(NOTE)
    first.get_by_label("Ball").select_option("taker\u2019s left")
    live.page.reload()
    sheet = live.save(tmp_path / "data" / "sheets")

    with sheet.open(encoding="utf-8-sig", newline="") as file:
        assert not [
            cell for row in csv.reader(file) for cell in row if cell.startswith(tuple("=+-@"))
        ]
    read = feed_models(tmp_path / "data").query(
        """select taker_name, note, shot_zone, match_date::text from stg_kicks
        where team = '-Elm' order by source_row"""
    )
    assert read[0] == (names[0], NOTE, "left", "2026-07-19")
    assert [row[0] for row in read] == [*names[:4], None]


def test_the_saved_sheet_builds_and_counts_once_beside_a_feed(run_plan, visit, tmp_path):
    def side(name, team):
        players = [{"new": f"Opta {team + number}"} for number in range(2, 12)]
        return {"name": name, "keeper": {"new": f"Opta {team + 1}"}, "players": players}

    run = run_plan({"date": "2024-03-02", "us": side("Home", 100), "them": side("Away", 200)})
    live, events = Live(visit(run.file("live.html"))), []
    live.start("us")
    for number in range(14):
        taker, is_goal = 100 * (1 + number % 2) + 2 + number // 2, number != 13
        live.kick(f"new:Opta {taker}", "Goal" if is_goal else "Saved")
        kick = whoscored_penalty(taker, 16 if is_goal else 15, event_id=number + 1)
        events += [event | {"period": {"value": 5}, "minute": 120 + number} for event in kick]
    data = tmp_path / "data"
    live.save(data / "sheets")

    summary = """select count(*), count(*) filter (where is_goal), bool_and(is_complete),
        max(team) filter (where team_won) from shootouts"""
    assert feed_models(data).query(summary) == [(14, 13, True, "Home")]
    write_json(data / "whoscored" / "Cup_2324" / "1.json", whoscored_match(events))
    models = feed_models(data)
    assert models.query("select source, count(*) from kicks group by 1") == [("whoscored", 14)]
    assert models.query("select n_kicks, verdict from source_overlaps") == [(14, "same")]
