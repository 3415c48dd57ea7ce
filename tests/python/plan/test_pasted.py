"""A team with no lineup on record, and its squad as people paste it."""

import pytest
from support.made_up import AWAY, NAMES
from support.report import edited_copy

from spotkick.pages.plan.pasted import read_pasted
from spotkick.pages.shell import PageError


@pytest.mark.parametrize(
    ("line", "shirt"),
    [
        *((x, 7) for x in ["7 Ann O'Neil", "7. Ann O'Neil", "#7 Ann O'Neil (c)", "Ann O'Neil 7"]),
        *((x, 7) for x in ["Ann O'Neil (7)", "7\tFW\tAnn O'Neil\tLewes\t24", "7 - O'Neil, Ann"]),
        *((x, None) for x in ["Ann O'Neil", "• Ann O'Neil (Schalke 04),", "\ufeff Ann  O'Neil\r"]),
    ],
)
def test_a_line_gives_a_name_and_any_shirt(line, shirt):
    [player] = read_pasted(f"{line}\n\n")
    assert (player.name, player.shirt, player.is_keeper) == ("Ann O'Neil", shirt, False)


def test_headings_and_marks_say_who_keeps_goal_and_who_is_a_substitute():
    text = "Ours:\nGoalkeepers: Al A (Elm, on loan), Bo B\nDefenders\nCy C\nSubs: Di D (GK); Ed E"
    assert [(p.name, p.is_keeper, p.is_on_bench) for p in read_pasted(text)] == [
        ("Al A", True, False),
        ("Bo B", True, False),
        ("Cy C", False, False),
        ("Di D", True, True),
        ("Ed E", False, True),
    ]


@pytest.mark.parametrize(
    ("text", "reason"), [("\n 7\n", "names nobody"), ("Al\n" * 27, "line 27: .* at most 26")]
)
def test_what_is_no_squad_is_refused(text, reason):
    with pytest.raises(PageError, match=reason):
        read_pasted(text)


@pytest.fixture
def without_lineups(scouted_warehouse, tmp_path):
    """Away FC's players were only ever seen at kicks, years ago."""
    forget = "update squads set last_started = null, last_seen = '2019-05-01', last_year = 2018"
    return edited_copy(scouted_warehouse, tmp_path, f"{forget} where team = 'Away FC'")


def test_old_takers_are_no_lineup_and_the_squad_is_asked_for(run_plan, without_lineups):
    run = run_plan(["--us", "Home", "--them", "Away"], without_lineups)
    assert all(player["is_unnamed"] for player in run.data["them"]["on_pitch"])
    assert run.says("No present lineup of Away FC is on record.*--their-squad FILE")
    assert not run.says("lineup of Home")


def test_a_pasted_squad_is_found_and_its_unknown_names_are_listed_once(
    run_plan, without_lineups, tmp_path
):
    known = [NAMES.get(player, f"Name {player}") for player in AWAY[5:]]
    lines = ["1 Gil Glove", "4 Morgan", "Weiss", "Paulinho Junoir", "Nobody Known", *known]
    (squad := tmp_path / "squad.txt").write_text("\n".join([*lines, "Last Starter", "A Sub"]))
    run = run_plan(["--us", "new:Elm", "--them", "Away", "--their-squad", squad], without_lineups)
    them = run.data["them"]
    assert [player["player_id"] for player in them["on_pitch"]] == [
        *("away4", "new:Weiss", "new:Paulinho Junoir", "new:Nobody Known"),
        *(*AWAY[5:], "new:Last Starter", "new:Gil Glove"),
    ]
    assert (them["on_pitch"][0]["shirt"], them["bench"][0]["player_name"]) == (4, "A Sub")
    assert run.says(r"Weiss is taken as new.* is Łukasz Weiß \(.*Junoir is .* is Paulinho Junior")
    assert run.output.count("Nobody Known") == 1
    assert not run.says("lineup of Away")
    assert run_plan([run.file(".yml")], without_lineups).data["them"] == them
