"""Shootouts, the log and the gate, on one folder of invented sheets."""

import itertools
import random

import pytest
from support.dbt import dbt_build
from support.match_files import write_sheet

pytestmark = pytest.mark.slow

SERIAL = itertools.count()


def group(competition, season, goals, kicks, **columns):
    """Kicks by takers who appear nowhere else, so that no two sheets share one by chance."""
    return [
        {
            "taker": f"Taker {next(SERIAL)}",
            "keeper": "Keeper",
            "outcome": "goal" if number < goals else "saved",
            "competition": competition,
            "season": season,
            **columns,
        }
        for number in range(kicks)
    ]


def saves(n_same_side, n_other_side):
    return [
        {**kick, "shot_zone": "left", "dive_zone": "left" if number < n_same_side else "right"}
        for number, kick in enumerate(group("Saves", 2020, 0, n_same_side + n_other_side))
    ]


def shootout(match, kicks):
    """`kicks` has a letter a kick, for the team; a capital is a goal."""
    return [
        {
            "match": match,
            "kick_type": "shootout",
            "team": letter.upper(),
            "taker": f"Taker {next(SERIAL)}",
            "outcome": "goal" if letter.isupper() else "missed",
        }
        for letter in kicks
    ]


def play_shootout(rng):
    """Kicks in turn until one side cannot be caught."""
    kicks = ""
    while True:
        team = "AB"[len(kicks) % 2]
        kicks += team if rng.random() < 0.7 else team.lower()
        rounds = max(5, (len(kicks) + 1) // 2)
        most = {side: rounds - kicks.count(side.lower()) for side in "AB"}
        if kicks.count("A") > most["B"] or kicks.count("B") > most["A"]:
            return kicks


PLAYED = {f"played {seed}": play_shootout(random.Random(seed)) for seed in range(100)}
BROKEN = {
    "undecided": "ABABab",
    "kicks_after_the_end": "AbAbAbA",
    "out_of_turn": "AAAbbb",
    "more_than_two_teams": "AbAcAb",
}


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    sheets = tmp_path_factory.mktemp("data") / "sheets"
    contents = {
        "scorers": group("Scorers", 2020, 60, 60),
        "shootouts": [
            k for name, kicks in (PLAYED | BROKEN).items() for k in shootout(name, kicks)
        ],
        "populations": group("Frauen-Bundesliga", 2020, 1, 1)
        + group("Queen's Cup", 2020, 1, 1)
        + group("King's Cup", 2020, 1, 1)
        + group("Women's Day Cup", 2020, 1, 1, population="men", kick_type="in_play"),
        "sound": saves(200, 0),
        "half": saves(10, 10),
        "flipped": saves(9, 11),
        "too_few_to_tell": saves(0, 19),
        "centimetres": [{**kick, "x_m": 250, "z_m": 1} for kick in group("Units", 2020, 1, 1)],
    }
    for name, rows in contents.items():
        write_sheet(sheets / f"{name}.csv", rows)
    return dbt_build(
        tmp_path_factory.mktemp("w"),
        data=sheets.parent,
        select="+data_issues +int_notices +data_checks",
        vars={"women_competitions": ["queen's cup"]},
        check=False,
    )


def test_legal_shootouts_are_complete_and_end_on_a_match_point(build):
    rows = build.query("""
        select
            source_match_id,
            bool_and(is_complete),
            arg_max(is_match_point, shootout_kick_number),
            bool_or(team_won and shootouts.team = 'A'),
            count(*) filter (where is_sudden_death)
        from shootouts join kicks using (kick_id)
        where source_match_id like 'played%' group by all
    """)
    assert {name: tuple(facts) for name, *facts in rows} == {
        name: (True, True, kicks.count("A") > kicks.count("B"), max(len(kicks) - 10, 0))
        for name, kicks in PLAYED.items()
    }


def test_broken_shootouts_have_no_winner_and_are_reported_at_their_first_kick(build):
    assert build.query("""
        select source_match_id, incomplete_reason, team_won, issue
        from data_issues join kicks using (source_file, source_row) join shootouts using (kick_id)
        where shootout_kick_number = 1 order by all
    """) == [
        (name, name, None, "partial_shootout" if name == "undecided" else "impossible_shootout")
        for name in sorted(BROKEN)
    ]


def test_assumptions_are_marked_in_coverage_and_the_log(build):
    assert build.query("""
        select competition, population, is_population_assumed, is_kick_type_assumed
        from coverage where source = 'sheets/populations.csv' order by all
    """) == [
        ("Frauen-Bundesliga", "women", True, True),
        ("King's Cup", "men", True, True),
        ("Queen's Cup", "women", True, True),
        ("Women's Day Cup", "men", False, False),
    ]
    assert "sheets/populations.csv: assumed women for Frauen-Bundesliga, Queen's" in build.output
    assert "assumed in_play" in build.output


def test_the_log_says_how_to_admit_what_is_left_out(build):
    assert "60 kicks in sheets/scorers.csv" in build.output
    assert "put `complete: true` in sheets/scorers.yml" in build.output


def test_the_gate_judges_each_sheet_alone_from_twenty_saves(build):
    assert build.query(
        """select scope, success from data_checks
        where "check" = 'dive_matches_saved_shot' order by scope"""
    ) == [
        ("all sheets", True),
        ("sheets/flipped.csv", False),
        ("sheets/half.csv", True),
        ("sheets/sound.csv", True),
    ]


def test_critical_failures_stop_the_build_and_say_where_to_look(build):
    assert build.returncode != 0
    assert "Traceback" not in build.output
    assert "sheets/flipped.csv (dive_matches_saved_shot): A keeper who saves" in build.output
    assert "9 of 20 kicks, and must for 50%. The first to fail is sheets/flipped.csv, row 11" in (
        build.output
    )
    assert "sheets/centimetres.csv, row 2, which has 250" in build.output
