"""An attempt that was taken again stays in `kicks`, and changes nothing else."""

import pytest
from support.models import sheet_models
from support.sheet_files import write_files

HEADING = "date,team,opponent,taker,keeper,outcome,kick_type,minute,foot,on_pitch"
MARSH = ["Ada Ash", "Bea Birch", "Cy Cedar", "Di Dogwood", "Em Elder", "Flo Fir", "Gia Gorse"]
CLIFF = ["Hal Holly", "Ivy Ilex", "Jo Juniper"]


def kick(taker, outcome, kick_type="shootout", minute="", foot="right"):
    sides = f"Marsh,Cliff,{taker},Kim Oak" if taker in MARSH else f"Cliff,Marsh,{taker},Lu Pine"
    lineup = "|".join(MARSH) if minute else ""
    return f"2024-05-01,{sides},{outcome},{kick_type},{minute},{foot},{lineup}"


def match(kick_type="shootout"):
    """A penalty in play, and a shootout that Marsh win 3-0."""
    turns = [taker for pair in zip(MARSH, CLIFF, strict=False) for taker in pair]
    shootout = [kick(each, "goal" if each in MARSH else "saved", kick_type) for each in turns]
    return [kick("Di Dogwood", "goal", "in_play", 30), *shootout]


def with_retakes(rows, *places):
    """Before each of those rows, an attempt with the other foot."""
    listed = []
    for place, row in enumerate(rows):
        cells = row.split(",")
        cells[5], cells[8] = "retake", "left"
        listed += [",".join(cells)] * places.count(place) + [row]
    return listed


def models_of(folder, **sheets):
    files = {f"{name}.csv": "\n".join([HEADING, *rows]) for name, rows in sheets.items()}
    return sheet_models(write_files(folder, files))


def answers(models):
    queries = [
        """select kick_number, taker_name, outcome, kick_type from kicks
        where excluded_reason is null""",
        "select * exclude (kick_id, shootout_id) from shootouts",
        "select player_id, is_taker from risk_sets",
        "select player_id, foot from players",
        "from player_counts",
        "select n_kicks, has_shootout from matches",
        "select sum(n_kicks), sum(n_excluded), sum(n_possible_duplicates) from coverage",
        "select issue from data_issues",
    ]
    return [sorted(models.query(sql), key=str) for sql in queries]


@pytest.mark.parametrize("kick_type", ["shootout", ""])
def test_all_is_as_without_the_attempts(tmp_path, kick_type):
    rows = match(kick_type)
    plain = models_of(tmp_path / "plain", cup=rows)
    models = models_of(tmp_path / "retaken", cup=with_retakes(rows, 0, 0, 1, 4, 6))
    assert answers(models) == answers(plain)
    assert models.query("select distinct team, team_won from shootouts order by 1") == [
        ("Cliff", False),
        ("Marsh", True),
    ]
    assert models.query("""
        select source_row, kick_type, excluded_reason, is_goal, kick_number, match_id is null
        from kicks where outcome = 'retaken'
    """) == [
        (row, "in_play" if row < 4 else "shootout", "retaken", None, None, False)
        for row in (2, 3, 5, 9, 12)
    ]
    assert models.query("from int_totals where expected != actual") == []


@pytest.mark.parametrize("n_extra", [0, 5])
def test_an_attempt_is_not_the_kick_that_another_source_has(tmp_path, n_extra):
    """With more rows the other source comes first."""
    extra = [
        kick("Flo Fir", "saved", "in_play").replace("05-01", f"06-0{n + 1}") for n in range(n_extra)
    ]
    plain = models_of(tmp_path / "plain", club=match(), scout=match() + extra)
    models = models_of(
        tmp_path / "retaken", club=with_retakes(match(), 0, 2), scout=match() + extra
    )
    assert answers(models) == answers(plain)
    assert models.query("select source, foot from kicks where outcome = 'retaken'") == 2 * [
        ("sheets/club.csv", "left")
    ]


def test_an_attempt_alone_takes_nothing_from_its_replacement_elsewhere(tmp_path):
    [attempt, replacement] = with_retakes(match()[:1], 0)
    models = models_of(tmp_path, club=[attempt], scout=[replacement])
    assert models.query("select outcome, excluded_reason from kicks") == [
        ("retaken", "retaken"),
        ("goal", None),
    ]
    assert models.query("select n_kicks from matches") == [(1,)]


def test_two_sources_of_one_attempt_give_one_row(tmp_path):
    rows = with_retakes(match(), 0, 0, 3)
    models = models_of(tmp_path, club=rows, copy=rows, scout=match())
    assert models.query("select count(*), count(excluded_reason) from kicks") == [(10, 3)]
    assert models.query("select issue from data_issues") == []


def test_attempts_are_no_misses_when_a_sheet_is_judged(tmp_path):
    rows = [f"Taker {n},{outcome}" for n in range(60) for outcome in ("retaken", "goal")]
    models = sheet_models(write_files(tmp_path, {"a.csv": "\n".join(["taker,outcome", *rows])}))
    assert models.query("select excluded_reason, count(*) from kicks group by 1 order by 1") == [
        ("retaken", 60),
        ("unrecorded_misses", 60),
    ]
    notices = " ".join(notice for (notice,) in models.query("select notice from int_notices"))
    assert "as they were taken again (retaken): 60 kicks in sheets/a.csv" in notices
