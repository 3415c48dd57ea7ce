"""`spotkick plan` on made-up posteriors."""

import re
import subprocess
import sys

import pytest
import yaml
from support.made_up import AWAY, HOME, WOMEN, make_posteriors
from support.shootouts import chances, play_out


def match(us=None, them=None, **settings):
    return settings | {
        "us": {"name": "Home", "keeper": "home_gk", "players": HOME[::-1]} | (us or {}),
        "them": {"name": "Away", "keeper": "away_gk", "players": AWAY} | (them or {}),
    }


def says(result, pattern):
    return re.search(pattern, " ".join(result.output.split()))


def test_a_plan_answers_every_question(run_plan, sheet):
    bench = ["star", "dud", "great_gk", {"new": "Young Glove", "keeper": True}]
    theirs = [*AWAY[:8], {"new": "Sam Lee", "foot": "left"}, {"name": "kylian mbappe", "new": True}]
    result = run_plan(match({"bench": bench}, {"players": theirs, "bench": ["poor_gk", "away9"]}))

    assert result.exit_code == 0
    for pattern in [
        "come from the conversion fit",
        "Simulated demo data",
        "If they bring on Name poorgk",
        r"1 Kylian Mbappé \d\d% \(\d\d-\d\d\) \d\d% >99% 3 own kicks 2 Martin Ødegaard",
        r"Name greatgk \(GK\) \+\d.*? helps",
        r"Young Glove \(GK\) \S+ \(\S+ to \S+\) \S+ no measurable difference",
        r"Name dud \S+ \(\S+ to \S+\) \S+ no measurable difference",
        "A keeper replaces Name homegk. A taker replaces Name home10.",
        r"\d Paulinho \d\d% right foot\+40 keeper's right \S+ \S+ 75%",
        r"Sam Lee \d+% left foot keeper's left \S+ \S+ -",
        r"run-up of Name away8, kylian mbappe. If right-footed: keeper's right; left-footed: keep",
        r"Against all keepers in shootouts, the centre gains -\d",
        r"sub Name away9",
        r"right 82% \(\d\d-\d\d\).*? right: \+",
        r"Name poorgk \(on the bench; no dives seen",
        "Never seen taking one Name home10",
        "may mix namesakes.*? Martin Ødegaard",
        "New, with no record Sam Lee",
        "kylian mbappe is marked new, but that name is on record: home1",
        re.escape("<b>[red]Bobby'); --"),
    ]:
        assert says(result, pattern), (pattern, result.output)
    assert "Mostly assumed" not in result.output
    for words in ["&lt;b&gt;[red]Bobby", "75% low", "By foot and record", "left-footed: your left"]:
        assert words in sheet.read_text(encoding="utf-8")


def test_a_sides_name_settles_its_players_and_points_out_strangers(run_plan):
    them = {"name": "away", "players": ["Paulinho", "Morgan", "Mbappe", *AWAY[5:]]}
    result = run_plan(match({"players": HOME[1:]}, them))
    # Of the two Paulinhos, this is the one who shoots to his right.
    assert says(result, r"Paulinho \S+ right foot\+40 keeper's left"), result.output
    assert says(result, r"Not in the latest squad Kylian Mbappé \(Team of home1 2024/25\), Name")
    assert says(result, "Read as Morgan = Alex Morgan, Mbappe = Kylian Mbappé")


def test_the_odds_are_for_the_orders_shown(run_plan):
    made = make_posteriors()
    their_order = [*AWAY[:4:-1], "away_gk", *AWAY[:5]]
    theirs = chances(made, their_order, "home_gk")
    best, listed = (
        play_out(chances(made, [*order, "home_gk"], "away_gk"), theirs).mean()
        for order in (HOME, HOME[::-1])
    )
    result = run_plan(match({"in_order": True}, {"players": their_order, "in_order": True}))
    assert says(result, f"Home win the shootout: {best:.0%}")
    assert says(result, f"order listed: {listed:.0%}")


def test_the_match_file_may_ask_for_the_published_selection_fit(run_plan):
    assert says(run_plan(match(model="selection")), "come from the selection fit, as asked")


def test_a_plan_says_what_it_could_not_fit(run_plan, sheet):
    ours = {"keeper": "woman_gk", "players": [*WOMEN[:4], "new:Al", "new:Bo"]}
    theirs = {"keeper": {"new": "Cy"}, "players": ["new:Di", *WOMEN[4:8]], "bench": None}
    result = run_plan(match(ours, theirs))
    for pattern in [
        "come from the conversion fit",
        "No dive calls, as placement was not fitted: its inputs are absent",
        "Mostly assumed.*how much harder shootouts are",
        "to 6 a side",
        "No measurable difference from (Al in fifth: Bo|Bo in fifth: Al)",
        r"4 Name woman8 .*? 5 Di .*? 6 Cy .*? Ordered by kicks on record",
    ]:
        assert says(result, pattern), (pattern, result.output)
    assert "No dive calls" in sheet.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        (match({"players": ["Mbape", "Odegard", *HOME[2:]]}), "mean Kylian Mbappé.*mean Martin"),
        (match({"bench": ["Paulinho"]}), 'ambiguous. Unknown team "Home".*id away1.*id away2'),
        (match(them={"bench": ["Kante"]}), '"Kante" is listed twice'),
        (match(them={"bench": ["Sam Kerr"]}), "across populations"),
        (match(population="women"), 'Not in population "women"'),
        (match({"players": HOME[:4]}), "us: list 5 to 10 players besides the keeper, not 4"),
        (match({"players": [*HOME, "star"]}), "not 11"),
        (match({"bench": [f"new:{n}" for n in range(16)]}), "at most 15"),
        (match({"keepr": "home_gk"}), "did you mean 'keeper'"),
        (match({"keeper": None}), "us.keeper: .*required"),
        (match({"keeper": {"foot": "left"}}), "needs a name or an id"),
        (match({"keeper": {"name": "home_gk", "foot": "both"}}), "us.keeper.foot"),
        (b"us: [", "line 1"),
        (b"", "us: .*required"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(run_plan, sheet, given, reason):
    result = run_plan(given)
    assert result.exit_code == 1
    assert says(result, f"match.yml: .*{reason}"), result.output
    assert not sheet.exists()


def test_a_missing_or_broken_warehouse_is_named(run_plan, tmp_path):
    published = tmp_path / "spotkick.duckdb"
    assert says(run_plan(match(), published), "Run `spotkick build` first")
    published.write_text("not a database")
    assert says(run_plan(match(), published), "cannot be read")


def test_a_file_saved_as_utf16_gives_the_same_plan(run_plan):
    text = yaml.safe_dump(match({"players": ["Mbappé", *HOME[1:]]}), allow_unicode=True)
    result = run_plan(text.encode("utf-16"))
    assert says(result, "Read as Mbappé = Kylian Mbappé")
    assert result.output == run_plan(text.encode()).output


def test_the_plan_imports_neither_dbt_nor_pymc():
    modules = ", ".join(f"spotkick.plan.{name}" for name in ("terminal", "keeper_sheet"))
    script = f"import sys, spotkick.cli.plan, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "duckdb" in loaded
    assert not {"dbt", "pymc"} & set(loaded)
