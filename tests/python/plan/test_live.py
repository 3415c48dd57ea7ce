"""Whole shootouts, played on the live page as on a phone."""

import csv
import random
import re
from datetime import datetime
from functools import partial

import pytest
from support.dbt import query
from support.file_server import running_file_server
from support.live_page import CENTRE, SIDES, Live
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
        assert live.offered == order(side)[len(this_pass(side)) :]
        taker = rng.choice(live.offered)
        live.kick(taker, "goal" if int(result) else rng.choice(["saved", "post", "off_target"]))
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
    live.replace("home10", "star")
    live.replace("home_gk", "great_gk")
    live.leave("away10")
    assert live.heading == "Who drops out?"
    live.choose("home2")
    orders = {
        "us": ["star", "home1", *HOME[2:9], "great_gk"],
        "them": [player for player in planned(tie)["them"] if player != "away10"],
    }
    odds = partial(sql_odds, scouted_warehouse, orders, keepers=("great_gk", "away_gk"))
    assert live.chance == pytest.approx(odds(), abs=0.0005)

    live.start("them")
    live.add("Late Signing", "left")
    assert live.heading == "Whom did Late Signing replace?"
    live.choose("away9")
    live.choose("new:them Late Signing")
    assert live.page.inner_text("#turn .call") == "◀ KEEPER'S LEFT"
    orders["them"] = ["new:Late Signing", *(x for x in orders["them"] if x != "away9")]
    assert live.chance == pytest.approx(odds(), abs=0.005)


def test_someone_else_takes_the_place_of_one_who_has_not_kicked(live):
    live.start("us")
    live.kick("home1")
    live.kick("away1")
    live.unfold("#turn details")
    live.choose("star")
    assert (live.heading, "home1" in live.offered) == ("Whom did Name star replace?", False)
    live.choose("home4")
    live.press("Goal")
    live.kick("away2")
    assert set(live.offered) == {*HOME, "home_gk"} - {"home1", "home4"}


def test_a_side_that_was_listed_short_can_be_made_up(run_plan, visit):
    live = Live(visit(run_plan(match(them={"players": AWAY[:9]})).file("live.html")))
    live.press("Away have one more")
    live.start("them")
    assert len(live.offered) == 11


@pytest.mark.parametrize("name", ["late  signing ", "name away10", "PAULINHO JÚNIOR"])
def test_a_name_is_not_added_twice(live, name):
    live.add("Late Signing")
    live.undo()
    live.add(name)
    field = live.page.locator("#add [name=player]")
    assert "already has" in field.evaluate("field => field.validationMessage")


@pytest.mark.parametrize("width", [390, 195])
def test_a_long_shootout_fits_a_phone_and_one_with_text_at_twice_the_size(tie, visit, width):
    live = Live(visit(tie.file("live.html"), width=width))
    live.start("us")
    live.play([True] * 18 + [False] * 2 + [True])
    live.choose(live.offered[0])
    assert live.score == (10, 9)
    boxes = {
        part: [each.bounding_box() for each in live.page.locator(part).all()]
        for part in (".score b", ".dots")
    }
    assert len({box["height"] for box in boxes[".score b"]}) == 1
    ours, theirs = boxes[".dots"]
    assert theirs["y"] > ours["y"] + ours["height"]
    assert live.page.locator("html, #turn .call, .dots").evaluate_all(
        "parts => parts.every(part => part.scrollWidth <= part.clientWidth)"
    )


def test_a_double_tap_on_a_taker_records_nothing(live):
    live.start("us")
    live.page.clock.install(time=0)
    live.page.clock.pause_at(60)
    for player in live.offered:
        spot = live.page.locator(f'#turn [value="{player}"]').evaluate(CENTRE)
        for pause_ms in (150, 500):
            live.page.mouse.click(*spot)
            live.page.clock.run_for(pause_ms)
        assert live.page.locator(".shield").count() == 0
        assert live.page.is_visible("#turn .results")
        assert live.page.locator("#kicks fieldset").count() == 0
        live.undo()


def test_the_dive_call_is_the_keepers_own(live):
    live.start("them")
    for player, words in [("away1", "KEEPER'S RIGHT ▶"), ("away2", "◀ KEEPER'S LEFT")]:
        live.choose(player)
        assert live.page.inner_text("#turn .call") == words
        arrow, keeper = (live.page.locator(f"#turn .{part}") for part in ("arrow", "keeper"))
        assert (arrow.bounding_box()["x"] < keeper.bounding_box()["x"]) == ("LEFT" in words)
        live.undo()
    live.choose("away8")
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
        lambda: live.choose("home3"),
        lambda: live.press("Goal"),
        lambda: live.replace("home10", "star"),
        lambda: live.choose("away5"),
        lambda: live.tap(live.page.locator("#restart")),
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


def test_an_older_tab_follows_the_newer_one(live, tie, visit):
    newer = Live(visit(tie.file("live.html")))
    newer.start("us")
    newer.play([True, False])
    live.page.wait_for_selector(".dots .failed")
    live.play([True])
    newer.page.reload()
    assert live.score == newer.score == (2, 0)


def test_a_tap_on_a_screen_that_is_out_of_date_overwrites_nothing(tie, visit):
    # As in a tab that a phone has put to sleep.
    for sign in ("storage", "focus"):
        visit.context.add_init_script(
            f"addEventListener('{sign}', e => e.stopImmediatePropagation())"
        )
    older, newer = (Live(visit(tie.file("live.html"))) for _ in range(2))
    newer.start("us")
    newer.play([True, False])
    older.page.wait_for_function("() => Object.values(localStorage).join().includes('saved')")
    older.start("them")
    newer.page.reload()
    assert older.shown == newer.shown
    assert newer.score == (1, 0)


def test_a_new_plan_starts_afresh_and_offers_the_old_kicks_with_their_changes(run_plan, visit):
    live = Live(visit(run_plan(match({"bench": ["star"]})).file("live.html")))
    live.replace("home10", "star")
    live.start("them")
    live.kick("away1")
    live.page.close()

    edited = match({"bench": ["star"]}, {"players": [*AWAY[:9], "dud"]})
    live = Live(visit(run_plan(edited).file("live.html")))
    assert (live.score, live.heading) == ((0, 0), "Who kicks first?")
    live.tap(live.page.get_by_role("button", name="Carry on from there"))
    assert (live.score, "star" in live.offered, "home10" in live.offered) == ((0, 1), True, False)
    assert "Name dud" in live.shown[2]


def test_the_sheet_has_each_kicks_own_keeper_and_the_day_of_the_real_thing(live, tmp_path):
    live.page.clock.set_fixed_time(datetime(2031, 5, 1, 12))
    live.start("them")
    live.play([True])
    live.tap(live.page.locator("#restart"))
    live.page.clock.set_fixed_time(datetime(2031, 5, 3, 12))
    live.start("them")
    live.kick("away1", "saved")
    live.kick("home1")
    live.ask_about("home_gk")
    assert live.offered == ["great_gk", "star"]
    live.choose("great_gk")
    live.kick("away2")
    live.page.clock.set_fixed_time(datetime(2031, 5, 4, 12))
    live.page.reload()
    with live.save(tmp_path).open(encoding="utf-8-sig", newline="") as file:
        rows = [(x["date"], x["taker_id"], x["keeper_id"]) for x in csv.DictReader(file)]
    duels = [("away1", "home_gk"), ("home1", "away_gk"), ("away2", "great_gk")]
    assert rows == [("2031-05-03", *duel) for duel in duels]


def test_without_scripts_it_shows_the_calls_by_shirt(tie, browser):
    page = browser.new_page(java_script_enabled=False)
    page.goto(tie.file("live.html").as_uri())
    rows = [" ".join(row.split()) for row in page.locator(".calls tr").all_inner_texts()]
    assert [row.split()[0] for row in rows[:11]] == [str(shirt) for shirt in range(1, 12)]
    assert re.fullmatch("3 Paulinho Own habit.* ◀ keeper.s left", rows[2])
    assert "Mbappé" not in page.inner_text("body")


def hosted(run):
    return {path.name: path.read_bytes() for path in run.file("-site").iterdir()}


def test_a_hosted_page_cannot_be_guessed_and_keeps_its_address(run_plan, tie):
    files = hosted(run_plan(match()))
    assert [name for name in files if b"home1" in files[name]] == [
        name for name in files if re.fullmatch(r"[0-9a-f]{32}\.html", name)
    ]
    [name] = [name for name in files if b"home1" in files[name]]
    assert name[:32].encode() not in files["index.html"]
    assert name not in hosted(tie)
    assert hosted(run_plan(match(title="Again"))).keys() == files.keys()


def test_a_hosted_page_takes_a_new_plan_and_survives_a_reload_with_no_network(run_plan, browser):
    with browser.new_context() as context:
        live = Live(context.new_page())
        with running_file_server() as server:
            server.files = hosted(run_plan(match()))
            live.page.goto(f"{server.url}/{min(name for name in server.files if 'html' in name)}")
            live.page.get_by_text("now opens with no network").wait_for()
            server.files = hosted(run_plan(match(them={"name": "new:Oak"})))
            live.page.reload()
            live.start("us")
            live.play([True])
        live.page.reload()
        assert (live.score, "Oak" in live.shown[0]) == ((1, 0), True)


def test_a_hosted_page_runs_in_webkit_and_survives_a_reload_with_no_network(tie, webkit):
    with running_file_server() as server:
        server.files = hosted(tie)
        webkit.get(f"{server.url}/{min(name for name in server.files if 'html' in name)}")
        assert "now opens with no network" in webkit.find("#offline:not(:empty)").text
        for button in ("#turn .action", "#turn .player", "#turn .scored"):
            webkit.tap(button)
    webkit.refresh()
    assert webkit.find(".score.us b").text == "1"
    webkit.tap("#undo")
    assert webkit.find(".score.us b").text == "0"


def test_names_and_notes_stay_text_in_the_saved_sheet(run_plan, visit, tmp_path):
    names = [
        "=SUM(A1)",
        "@Zed, Jr",
        "</script><img src=x onerror=alert(1)>",
        "Zoë O'Brien",
        "unknown",
    ]
    players = [name if name == "unknown" else {"new": name} for name in names]
    us = {"name": "-Elm", "players": players, "in_order": True}
    run = run_plan(match(us, {"players": AWAY[:5]}, date="2026-07-19"))
    live = Live(visit(run.file("live.html")))
    live.start("us")
    live.play([True] * 10)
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
        live.kick(f"new:Opta {taker}", "goal" if is_goal else "saved")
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
