"""Sheets whose rows name no match, judged as wholes. Each story has its own takers and folder."""

import numpy as np
import pandas as pd
import pytest
from support.models import sheet_models
from support.sheet_files import as_files, write_files


def log(story, n_kicks, n_takers=6, seed=0):
    rng = np.random.default_rng(seed)
    return pd.DataFrame(
        {
            "taker": [f"{story} {n}" for n in rng.integers(n_takers, size=n_kicks)],
            "outcome": rng.choice(["goal", "saved", "post"], n_kicks, p=[0.75, 0.15, 0.1]),
        }
    )


def drill(story, seed):
    takers = np.repeat([f"{story} {n}" for n in range(10)], 2)
    return log(story, 20, seed=seed).assign(taker=takers, keeper="Max", season=2024)


def with_cell(sheet, row, column, value):
    sheet = sheet.copy()
    assert sheet.loc[row, column] != value
    sheet.loc[row, column] = value
    return sheet


def league(story, name):
    n = np.arange(8)
    return pd.DataFrame(
        {"taker": [f"{story} {i}" for i in n], "outcome": "goal", "season": 2020, "minute": 10 * n}
    ).assign(competition=name, team=[f"A{i}" for i in n], opponent=[f"B{i}" for i in n])


def shuffled(sheet):
    return sheet.sample(frac=1, random_state=1)


STORIES = {
    "corrected": (
        {"a": log("corrected", 40), "b": with_cell(log("corrected", 40), 7, "outcome", "wide")},
        40,
    ),
    "reassigned": (
        {
            "a": log("reassigned", 40),
            "b": with_cell(log("reassigned", 40), 9, "taker", "reassigned 9"),
        },
        40,
    ),
    "resorted": (
        {
            "a": log("resorted", 40, n_takers=12),
            "b": shuffled(with_cell(log("resorted", 40, n_takers=12), 7, "outcome", "wide")),
        },
        40,
    ),
    "grown": ({"a": log("grown", 90)[:50], "b": log("grown", 90)}, 90),
    "rolling": ({"a": log("rolling", 90)[:60], "b": log("rolling", 90)[25:]}, 90),
    "seasons": ({"a": log("seasons", 40), "b": log("seasons", 40, seed=1)}, 80),
    "weekly": ({f"w{n}": log("weekly", 1, n_takers=1, seed=n) for n in range(12)}, 12),
    **{
        f"exports{n}": ({f"export ({i})": log(f"exports{n}", 1, n_takers=1) for i in range(n)}, n)
        for n in (2, 5, 12)
    },
    "snapshots": ({f"week {n}": log("snapshots", 200)[: 40 + 10 * n] for n in range(17)}, 200),
    "drills": ({f"d{n}": drill("drills", n) for n in range(12)}, 240),
    "keepers": (
        {
            keeper: drill("keepers", 0).assign(keeper=keeper, date="2024-03-05")
            for keeper in ("Max", "Ned")
        },
        40,
    ),
    "renamed": ({"a": league("renamed", "L1"), "b": shuffled(league("renamed", "Liga"))}, 8),
}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    sheets = {
        f"{story}/{name}.csv": sheet
        for story, (sheets, _) in STORIES.items()
        for name, sheet in sheets.items()
    }
    return sheet_models(write_files(tmp_path_factory.mktemp("data"), as_files(sheets)))


@pytest.mark.parametrize("story", STORIES)
def test_number_of_kicks(models, story):
    sql = f"select count(*), count(duplicate_of) from kicks where source like 'sheets/{story}/%'"
    assert models.query(sql) == [(STORIES[story][1], 0)]


def test_the_corrected_cell_is_named(models):
    [(row, detail)] = models.query(
        "select source_row, detail from int_merge_issues where source like 'sheets/corrected/%'"
    )
    assert row == 9
    assert "row 9 of sheets/corrected/" in detail
    assert "'off_target'" in detail


@pytest.mark.parametrize(
    ("ruling", "n_rows", "n_counted", "verdicts"),
    [(None, 8, 4, ["unsure"]), ("same", 4, 4, ["same"]), ("separate", 8, 8, [])],
)
def test_an_unsure_overlap_counts_once_until_its_mapping_line_settles_it(
    tmp_path, ruling, n_rows, n_counted, verdicts
):
    kicks = pd.DataFrame({"taker": "Al", "keeper": list("WXYZ"), "outcome": [1, 1, 0, 1]})
    files = as_files({"it's.csv": kicks.assign(season=2020, foot="left"), "other.csv": kicks[::-1]})
    if ruling:
        files["other.yml"] = f'overlaps: {{"sheets/it\'s.csv": {ruling}, nowhere: same}}'
    models = sheet_models(write_files(tmp_path, files))
    assert models.query("""
        select count(*), count(*) - count(*) filter (where excluded_reason = 'possible_duplicate')
        from kicks
    """) == [(n_rows, n_counted)]
    overlaps = models.frame("source_overlaps")
    assert list(overlaps["verdict"]) == verdicts
    if ruling:
        assert models.query("select issue from int_merge_issues") == [("unknown_source",)]
    else:
        assert overlaps["to_settle"][0].startswith(
            'In sheets/other.yml, put `overlaps: {"sheets/it\'s.csv": same}`'
        )


def test_a_list_of_careers_is_not_added_to_a_sheet_that_cannot_be_compared(tmp_path):
    kicks = log("career", 130).assign(
        taker=[f"Career {n // 2}" for n in range(130)], minute=np.arange(130) * 7 % 85 + 1
    )
    sheets = {
        "careers.csv": shuffled(kicks),
        "league.csv": kicks[:60].assign(season=2020),
        "cup.csv": kicks[60:120].assign(season=2021),
        "scouting.csv": kicks[120:].assign(season=2022).drop(columns="minute"),
    }
    models = sheet_models(write_files(tmp_path, as_files(sheets)))
    assert models.query("select count(*) - count(duplicate_of) from kicks") == [(130,)]


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_kicks_at_one_keeper_that_against_the_same_opponent_is_the_twin(tmp_path, order):
    shared = league("moved", "Cup").assign(keeper=[f"Keeper {n}" for n in range(8)], note=None)
    twice = shared.loc[[0, 0]].assign(opponent=["B0", "B1"], minute=[15, 75], note=["twin", "own"])
    sheets = {
        "a.csv": shared.assign(minute=None),
        "b.csv": pd.concat([twice[::order], shuffled(shared[1:])]),
    }
    models = sheet_models(write_files(tmp_path, as_files(sheets)))
    merged = (
        "select note from kicks, kick_merges as m where kicks.kick_id = m.kick_id and note > ''"
    )
    assert models.query(merged) == [("twin",)]
