"""`spotkick plan` on made-up posteriors: its answers, its summary and its files."""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import duckdb
import numpy as np
import pytest
import yaml
from support.made_up import AWAY, HOME, WOMEN, make_posteriors
from support.plans import match
from support.shootouts import chances, play_out, winner


def test_a_plan_answers_every_question(run_plan):
    bench = ["star", "dud", "great_gk", {"new": "Young Glove", "keeper": True}]
    theirs = [*AWAY[:8], {"new": "Sam Lee", "foot": "left"}, {"name": "kylian mbappe", "new": True}]
    run = run_plan(match({"bench": bench}, {"players": theirs, "bench": ["poor_gk", "away9"]}))
    plan = run.data

    assert [row["player_id"] for row in plan["our_order"]] == [*HOME, "home_gk"]
    verdicts = {swap["player_id"]: swap["verdict"] for swap in plan["swaps"]}
    assert verdicts["great_gk"] == "helps"
    assert verdicts["dud"] == verdicts["new:Young Glove"] == "no measurable difference"
    assert plan["odds_against_bench_keepers"]["poor_gk"]["estimate"] > plan["odds"]["estimate"]
    # A right-footer's usual side is his left, which is the keeper's right.
    assert {foot: rule["side"] for foot, rule in plan["foot_rules"].items()} == {
        "right": "right",
        "left": "left",
    }
    sides = {player: call["side"] for player, call in plan["dive_calls"].items()}
    assert [sides[f"away{n}"] for n in (1, 2, 5, 8)] == ["right", "left", "centre", "either side"]
    assert sides["new:Sam Lee"] == "left"
    assert plan["habits"]["away1"] == ["Keeps it low: 11 of 12"]
    assert plan["habits"]["away2"] == ["Own habit: 40 of 40 to your left"]
    assert plan["habits"]["away5"] == ["Uses the middle: 60 of 60"]
    assert plan["habits"]["away7"] == ["Own habit: 25 of 28 to your left"]
    assert plan["habits"]["new:Sam Lee"] == []
    assert plan["gaps"]["us"]["Not seen for two years"] == ["Name dud"]
    assert plan["gaps"]["us"]["Record may mix namesakes or be split"] == ["Martin Ødegaard"]
    assert plan["gaps"]["them"]["New, with no record"] == ["Sam Lee", "kylian mbappe"]

    assert len(run.output.splitlines()) < 25
    for pattern in [
        "Simulated demo data",
        "Our five Kylian Mbappé, Martin Ødegaard, ",
        "Bring on Name greatgk, Name star Their five",
        "Not seen anywhere for two years: Name dud",
        "Away, taken as new: Sam Lee, kylian mbappe",
    ]:
        assert run.says(pattern), (pattern, run.output)


def test_a_sides_name_settles_its_players_and_points_out_strangers(run_plan):
    them = {"name": "away", "players": ["Morgan", "Kylian Mbappe", *AWAY[5:]]}
    run = run_plan(match({"players": HOME[1:]}, them))
    assert run.says(r"away, not in the latest squad: Kylian Mbappé \(Team of home1 2024/25\)\.")
    assert run.data["gaps"]["them"]["Read as"] == [
        "Morgan = Alex Morgan",
        "Kylian Mbappe = Kylian Mbappé",
    ]


def test_a_bare_surname_is_never_taken_for_someone_outside_the_team(run_plan):
    run = run_plan(match({"players": HOME[1:]}, {"players": ["Mbappe", *AWAY[5:]]}))
    assert run.data["them"]["on_pitch"][0]["player_id"] == "new:Mbappe"
    assert run.says(r"Mbappe is taken as new.* if this is Kylian Mbappé \(.*id home1\)\.")


def test_in_a_side_with_no_team_each_surname_is_shown_as_it_was_read(run_plan):
    them = {"name": "Pub XI", "players": ["Mbappe", *["unknown"] * 4], "keeper": "unknown"}
    assert run_plan(match({"players": HOME[1:]}, them)).says("Pub XI, taken to be: Kylian Mbappé")


def test_under_an_unknown_name_the_summary_says_whom_each_was_taken_for(run_plan):
    them = {"name": "Pub XI", "players": [f"Name away{n}" for n in range(6, 11)]}
    run = run_plan(match(them=them))
    assert run.says(r"Pub XI, taken to be: Name away6 \(.*Name away10 \(")


@pytest.mark.parametrize("name", ["new:Away FC", "New: Away FC", {"new": "Away FC"}])
def test_a_new_side_gets_a_record_by_id_and_never_by_name(run_plan, name):
    players = ["Name away7", "Mbappe", {"name": "Name away8"}, {"id": "away6"}, "unknown"]
    run = run_plan(match(them={"name": name, "keeper": "Name greatgk", "players": players}))
    them = run.data["them"]
    assert [p["player_id"] for p in them["on_pitch"] if not p["is_new"]] == ["away6"]
    assert (them["name"], run.data["odds"]["their_standard"]) == ("Away FC", "lower")
    assert not run.says("taken as new|new:")


def test_an_id_written_bare_is_an_id_in_a_new_side_too(run_plan):
    run = run_plan(match(them={"name": "new:Oak", "bench": ["whoscored:men:404"]}))
    assert (run.exit_code, bool(run.says('Unknown player "whoscored:men:404"'))) == (1, True)


def test_a_squad_pasted_for_a_new_side_is_not_looked_up(run_plan, tmp_path):
    (squad := tmp_path / "squad.txt").write_text("1 Name greatgk (GK)\n9 Name star\n")
    run = run_plan(["--us", "new:Elm Rovers", "--them", "Away", "--our-squad", squad])
    assert all(player["is_new"] for player in run.data["us"]["on_pitch"])
    assert yaml.safe_load(run.file(".yml").read_text())["us"]["name"] == "new:Elm Rovers"

    squad.write_text("9 Al Able\n9 Bo Baker\n")
    run = run_plan(["--us", "new:Elm Rovers", "--them", "Away", "--our-squad", squad])
    assert run.says("Al Able and Bo Baker both have shirt 9")


def test_a_near_miss_gives_its_id_to_the_analyst_and_not_to_the_coach(run_plan):
    run = run_plan(match(them={"players": [*AWAY[:9], {"new": "Name star"}]}))
    assert run.says("if this is Name star .*id star")
    assert "id star" not in run.file("dossier.html").read_text(encoding="utf-8")


def test_the_whole_squads_five_is_given_with_what_it_adds(run_plan):
    made, run = make_posteriors(), run_plan(match({"bench": ["dud", "star"]}, {"in_order": True}))
    theirs = chances(made, [*AWAY, "away_gk"], "home_gk")
    expected = play_out(chances(made, ["star", *HOME[:9], "home_gk"], "away_gk"), theirs).mean()
    assert run.data["odds_with_squads_five"]["estimate"] == pytest.approx(expected, abs=1e-5)
    assert run.says("Whole squad Name star, Kylian Mbappé, .* who would add about")
    assert run_plan(match({"bench": ["dud"]})).says("Whole squad The same five")


def test_players_whom_the_records_cannot_part_are_given_no_reason(run_plan):
    players = ["star", *({"new": f"Al {letter}"} for letter in "ABCDEF")]
    run = run_plan(match({"players": players}))
    assert run.says(r"cannot tell (Al ., ){2}Al . and Al . from Al . and Al .\. Pick whoever")


@pytest.mark.parametrize("n_theirs", [10, 6])
def test_the_likely_scores_are_those_of_shootouts_played_out(run_plan, n_theirs):
    made, rng = make_posteriors(), np.random.default_rng(1)
    plan = run_plan(match(them={"players": AWAY[:n_theirs], "in_order": True})).data
    sides = [
        np.array([*map(chances(made, [*own[:n_theirs], keeper], facing), range(60))])
        for own, keeper, facing in [(HOME, "home_gk", "away_gk"), (AWAY, "away_gk", "home_gk")]
    ]
    n_played, played, n_sudden_deaths = 40_000, Counter(), 0
    for draw in rng.integers(sides[0].shape[1], size=n_played):
        state, side = [0, 0, 0, 0], rng.integers(2)
        while winner(*state) is None:
            state[2 * side] += rng.random() < sides[side][state[2 * side + 1], draw]
            state[2 * side + 1] += 1
            side = 1 - side
        played[state[0], state[2]] += 1
        n_sudden_deaths += state[1] > 5

    scores = {(x["our_goals"], x["their_goals"]): x["chance"] for x in plan["endings"]["scores"]}
    assert scores == pytest.approx({x: played[x] / n_played for x in scores}, abs=0.005)
    assert plan["endings"]["prob_sudden_death"] == pytest.approx(
        n_sudden_deaths / n_played, abs=0.007
    )
    won = sum(chance for (ours, theirs), chance in scores.items() if ours > theirs)
    assert won == pytest.approx(plan["odds"]["estimate"], abs=1e-4)


def test_no_empty_place_is_ranked_above_a_named_taker(run_plan):
    sides = {"players": ["unknown", "dud", *["unknown"] * 8]}, {"players": [*["?"] * 9, "away1"]}
    run = run_plan(match(*sides))
    ours = [row["player_id"] for row in run.data["our_order"]]
    assert (ours[0], ours[-1], run.data["their_order"][0]) == ("dud", "home_gk", "away1")
    assert run.says("Our five Name dud, 4 places to fill Bring")
    assert "Unnamed" not in run.output


def test_the_odds_are_for_the_orders_shown(run_plan):
    made = make_posteriors()
    their_order = [*AWAY[:4:-1], "away_gk", *AWAY[:5]]
    theirs = chances(made, their_order, "home_gk")
    best, listed = (
        play_out(chances(made, [*order, "home_gk"], "away_gk"), theirs).mean()
        for order in (HOME, HOME[::-1])
    )
    run = run_plan(match({"in_order": True}, {"players": their_order, "in_order": True}))
    assert run.data["odds"]["estimate"] == pytest.approx(best, abs=1e-5)
    assert run.data["odds_as_listed"]["estimate"] == pytest.approx(listed, abs=1e-5)
    assert run.says(f"We win {listed:.0%} .*Our five Name home10, Name home9")


def test_a_side_with_no_record_is_below_the_top_flight_unless_stated(run_plan):
    amateurs = {"name": "Elm Rovers", "keeper": {"new": "Glove"}}
    amateurs["players"] = [{"new": f"Al {number}"} for number in range(10)]
    run = run_plan(match(amateurs))
    plan = run.data
    assert (plan["odds"]["our_standard"], plan["odds"]["their_standard"]) == ("lower", "top_flight")
    edge = plan["odds_between_equals"]["estimate"] - plan["odds"]["estimate"]
    assert 0.05 < edge < 0.15
    assert run.says(f"The gap in standard gives Away about {100 * edge:.0f} wins in 100")
    assert run.says("Elm Rovers: nothing on record shows a top-flight side")

    run = run_plan(match(amateurs | {"standard": "Top flight"}))
    # Newcomers are alike, so their draws may rank them otherwise.
    between_equals = pytest.approx(plan["odds_between_equals"]["estimate"], abs=1e-4)
    assert run.data["odds"]["estimate"] == between_equals
    assert not run.says("standard")
    assert run_plan(match({"standard": "pro"})).says("standard.*top_flight.*lower")


def test_a_teams_own_standard_outranks_where_its_players_were_last_seen(
    run_plan, scouted_warehouse, tmp_path
):
    with duckdb.connect(relegated := shutil.copy(scouted_warehouse, tmp_path)) as connection:
        connection.execute("insert into team_standards values ('men', 'Away FC', 'lower')")
    odds = run_plan(match(), Path(relegated)).data["odds"]
    assert (odds["our_standard"], odds["their_standard"]) == ("top_flight", "lower")


def test_a_taker_does_not_clearly_help_by_assumption(run_plan, scouted_warehouse, tmp_path):
    with duckdb.connect(assumed := shutil.copy(scouted_warehouse, tmp_path)) as connection:
        connection.execute("delete from model_parameters where parameter = 'experience_term'")
    for published, words in [(scouted_warehouse, "It clearly"), (Path(assumed), "It probably")]:
        page = run_plan(match({"bench": ["star"]}), published).file("dossier.html").read_text()
        assert f"{words} helps" in page


def test_a_plan_says_what_it_could_not_fit(run_plan):
    ours = {"keeper": "woman_gk", "players": [*WOMEN[:4], "new:Al", "new:Bo"]}
    theirs = {"keeper": {"new": "Cy"}, "players": ["new:Di", *WOMEN[4:8]], "bench": None}
    run = run_plan(match(ours, theirs))
    for pattern in [
        "Where takers shoot could not be worked out: its inputs are absent",
        "Mostly assumed.*how much harder shootouts are",
        "to 6 a side",
    ]:
        assert run.says(pattern), (pattern, run.output)
    assert run.data["their_order"] == [*WOMEN[4:8], "new:Di", "new:Cy"]
    assert "too few feet" in run.file("keeper.html").read_text(encoding="utf-8")


def test_settings_are_read_as_people_type_them(run_plan):
    text = yaml.safe_dump(
        match(
            {"players": ["Mbappé", *HOME[1:]]},
            {"players": [{"Name": "away8", "Foot": "Left"}, {"new": "Bo", "foot": "R"}, *AWAY[:3]]},
            Population="Men",
            model="Selection",
            date="19 July 2026",
        ),
        allow_unicode=True,
    )
    run = run_plan(text.encode("utf-16"))
    plan = run.data
    assert run.says("`model: selection` is passed over")
    assert [player["foot"] for player in plan["them"]["on_pitch"][:2]] == ["left", "right"]
    assert (plan["match_date"], plan["odds"]["model"]) == ("2026-07-19", "conversion")
    assert plan["us"]["on_pitch"][0]["player_id"] == "home1"


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        (match({"players": ["Mbape", "Odegard", *HOME[2:]]}), "mean Kylian Mbappé.*mean Martin"),
        (match(them={"bench": ["Paulinho"]}), "ambiguous at Away FC.*id away1.*id away2"),
        (match(them={"bench": ["N'Golo Kante"]}), 'Kante" is listed twice'),
        (match(them={"bench": ["Sam Kerr"]}), "across populations"),
        (match({"bench": ["new:Al"]}, {"bench": [{"new": "Al"}]}), 'Al" is listed twice'),
        (match(them={"keeper": "home_gk"}), "listed twice"),
        (
            match({"bench": [{"new": "Al", "shirt": 9}, {"id": "star", "shirt": 9}]}),
            "us: Al and star both have shirt 9",
        ),
        (match({"name": "new:"}), "us, name: a team with no record needs a name"),
        (match(population="women"), 'Not in population "women"'),
        (match({"players": HOME[:4]}), "us: list 5 to 10 players besides the keeper, not 4"),
        (match({"players": [*HOME, "star"]}), "not 11"),
        (match({"bench": [f"new:{n}" for n in range(16)]}), "at most 15"),
        (match({"keepr": "home_gk"}), "did you mean 'keeper'"),
        (match({"keeper": None}), "us, keeper: this is missing"),
        (match({"keeper": {"foot": "left"}}), "needs a name or an id"),
        (match({"players": "Kane, Saka"}), "us, players: start each .* use --our-squad"),
        (match({"in_order": "maybe"}), "in_order: expected true or false, not 'maybe'"),
        (match(date="03/04/2026"), "could be day first or month first"),
        (
            b"us:\n  keeper: A\n  players:\n  - B\n  - {name: C, foot: both, shirt: nine}",
            "line 5: us, players, entry 2, foot: should be 'left' or 'right', not 'both'; "
            "line 5: us, players, entry 2, shirt: expected a whole number, not 'nine'",
        ),
        (b"us: [", "line 1"),
        (b"", "us: this is missing"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(run_plan, given, reason):
    run = run_plan(given)
    assert run.exit_code == 1
    assert run.says(f"match.yml: .*{reason}"), run.output
    assert not run.folder.exists()


def test_a_missing_or_broken_warehouse_is_named(run_plan, tmp_path):
    published = tmp_path / "spotkick.duckdb"
    assert run_plan(match(), published).says("Run `spotkick build` first")
    published.write_text("not a database")
    assert run_plan(match(), published).says("cannot be read")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--us", "Home"], "both --us and --them"),
        ([__file__, "--us", "Home", "--them", "Away"], "either a match file"),
        (["--us", "Home", "--them", "Away", "--json", "match.yml"], "end its name in .json"),
        (["--us", "Home", "--them", "Away", "--sheet", "match.yml"], "end its name in .html"),
    ],
)
def test_options_that_cannot_be_meant_are_refused(run_plan, arguments, reason):
    run = run_plan(arguments)
    assert (run.exit_code, bool(run.says(reason))) == (2, True)


@pytest.mark.slow
def test_files_are_written_though_nobody_reads_the_output(scouted_warehouse, tmp_path):
    command = [sys.executable, "-m", "spotkick", "plan", "--us", "Home", "--them", "Away"]
    command += ["--warehouse", scouted_warehouse.parent, "--output", tmp_path]
    reader, writer = os.pipe()
    os.close(reader)
    subprocess.run([*command, "--sheet", tmp_path / "own.html"], stdout=writer, check=False)
    os.close(writer)
    assert len(list(tmp_path.glob("*.html"))) == 3
    assert (tmp_path / "own.html").exists()

    piped = subprocess.run([*command, "--json", "-"], capture_output=True, check=True)
    assert json.loads(piped.stdout)["title"] == "Home FC v Away FC"


def test_the_plan_imports_neither_dbt_nor_pymc_nor_the_report():
    modules = ", ".join(
        f"spotkick.pages.plan.{name}" for name in ("terminal", "pages", "live", "draft")
    )
    script = f"import sys, spotkick.cli.plan, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "duckdb" in loaded
    assert not {"dbt", "pymc", "spotkick.pages.report"} & set(loaded)
