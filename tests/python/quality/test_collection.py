"""Sources that lack their misses or were picked for their saves, and honest ones that look so."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, logit
from support.collected import DEFAULTS, judged, record

SHORT, PICKED = "unrecorded_misses", "picked_for_saves"


def seasons(goals, kicks, n, **columns):
    return [record("a", goals, kicks, season=str(year), **columns) for year in range(n)]


def files(goals, kicks, n, **columns):
    return [record(f"week {week}", goals, kicks, **columns) for week in range(n)]


def copies(frame, n):
    return [frame.assign(source=f"sheets/{copy}.csv", kick_id=frame.index) for copy in range(n)]


# Each case is a folder, and all its kicks have the one verdict.
CASES = {
    "a list of scorers": ([record("a", 40, 40)], SHORT),
    "a list with a few misses": ([record("a", 192, 200)], SHORT),
    "a big season at 90%": ([record("a", 900, 1000)], SHORT),
    "a big season at 90% by regulars": ([record("a", 900, 1000, takers=60, keepers=20)], SHORT),
    "small seasons add up": (seasons(12, 12, 5), SHORT),
    "a list of scorers over many seasons": (
        [record("a", 33, 33, season=np.arange(33).astype(str))],
        SHORT,
    ),
    "small files add up": (files(5, 5, 12), SHORT),
    "a list of one taker's goals": ([record("a", 140, 140, takers=1)], SHORT),
    "a list of one keeper's defeats": ([record("a", 50, 50, keepers=1)], SHORT),
    "a lucky run": ([record("a", 25, 25)], None),
    "copies of a lucky run": (copies(record("a", 20, 20), 4), None),
    "a high season": ([record("a", 96, 107)], None),
    "a real 83%": ([record("a", 3320, 4000)], None),
    "a real 85% for years": (seasons(85, 100, 20), None),
    "a great taker": ([record("a", 47, 48, takers=1)], None),
    "a flawless taker": ([record("a", 50, 50, takers=1)], None),
    "a great taker by season": ([*seasons(4, 4, 11, takers=1), record("a", 3, 4, takers=1)], None),
    "a great taker by file": ([*files(4, 4, 11, takers=1), record("a", 3, 4, takers=1)], None),
    "four great takers": ([record("a", 242, 266, takers=4)], None),
    "flawless drills": ([record("a", 50, 50, kick_type="training")], None),
    "a flawless sheet on the user's word": ([record("a", 60, 60, is_complete=True)], None),
    "half saves": ([record("a", 150, 300)], PICKED),
    "great saves": ([record("a", 0, 25)], PICKED),
    "saves in small files": (files(1, 4, 15), PICKED),
    "a list of one keeper's saves": ([record("a", 0, 25, keepers=1)], PICKED),
    "a list of one taker's misses": ([record("a", 5, 30, takers=1)], PICKED),
    "a great keeper": ([record("a", 24, 50, keepers=1)], None),
    "a young league": ([record("a", 1160, 2000)], None),
    "a bad shootout": ([record("a", 2, 8, kick_type="shootout")], None),
    "a bad season": ([record("a", 10, 20)], None),
    "half saves on the user's word": ([record("a", 150, 300, is_complete=True)], None),
}


@pytest.fixture(scope="module")
def cases():
    frames = [
        frame.assign(case=case, source=case + "/" + frame["source"])
        for case, (folder, _) in CASES.items()
        for frame in folder
    ]
    return judged(*frames)


def reasons(records):
    return set(records["excluded_reason"].astype(object).replace({np.nan: None}))


@pytest.mark.parametrize("case", CASES)
def test_a_collection_is_judged_by_whose_kicks_it_holds(cases, case):
    assert reasons(cases[cases["case"] == case]) == {CASES[case][1]}


def test_only_the_faulty_part_of_a_source_goes():
    records = judged(
        *(frame.assign(competition="Careful") for frame in seasons(60, 80, 10)),
        record("a", 9, 9, competition="Careful", season="lucky"),
        record("a", 90, 90, competition="Cup", season="lapse", expected=SHORT),
        *(frame.assign(competition="Careless", expected=SHORT) for frame in seasons(25, 25, 6)),
        record("a", 9, 9, competition="Careless", season="same run", expected=SHORT),
        record("a", 30, 40, competition="Careless", season="mended"),
        record("a", 60, 60, competition="Careful", season="0", keeper=None, expected=SHORT),
        record("a", 3, 3, competition="Careful", season="1", keeper=None, expected=SHORT),
        record("a", 9, 9, competition="Careless", kick_type="shootout"),
        record("a", 9, 9, competition="Careless", population="women"),
    )
    assert records["excluded_reason"].fillna("").eq(records["expected"].fillna("")).all()


def test_a_sound_source_vouches_for_the_kicks_it_shares():
    sound = record("sound", 80, 100).assign(kick_id=lambda kicks: "k" + kicks.index.astype(str))
    records = judged(
        sound,
        sound[sound["is_goal"]].assign(source="sheets/goals.csv"),
        record("goals", 10, 10, expected=SHORT),
        sound[~sound["is_goal"]].assign(source="sheets/saves.csv"),
        record("saves", 0, 10, expected=PICKED),
    )
    assert records["excluded_reason"].fillna("").eq(records["expected"].fillna("")).all()


def test_honest_sheets_of_every_level_are_almost_never_excluded():
    rng = np.random.default_rng(1)
    sheets = []
    for number in range(300):
        n_kicks, n_takers, n_keepers = rng.integers(5, 150), *rng.choice([1, 4, 15, 60], 2)
        taker, keeper = rng.integers(n_takers, size=n_kicks), rng.integers(n_keepers, size=n_kicks)
        skill = rng.normal(0, 0.3, n_takers)[taker] + rng.normal(0, 0.25, n_keepers)[keeper]
        is_goal = rng.random(n_kicks) < expit(logit(rng.uniform(0.62, 0.84)) + skill)
        columns = {"source": f"{number}/a.csv", "taker": taker, "keeper": keeper}
        sheets.append(pd.DataFrame(DEFAULTS | columns | {"is_goal": is_goal}))
    assert judged(*sheets).dropna(subset="excluded_reason")["source"].nunique() <= 1


def test_a_patchy_table_is_brought_back_to_its_true_rate_and_its_lucky_seasons():
    rng, rate, n_players = np.random.default_rng(1), 0.78, 5000
    table = []
    for competition in range(100):
        share_faulty, size = rng.choice([0, 0, 0.2, 0.5, 0.9]), np.exp(rng.uniform(1.5, 4.2))
        for season in range(10):
            is_goal = rng.random(rng.poisson(size) + 1) < rate
            is_faulty = rng.random() < share_faulty
            share_entered = rng.choice([0, 0, 0.15, 0.3]) if is_faulty else 1
            table += [
                (str(competition), str(season), is_faulty, goal, *rng.integers(n_players, size=2))
                for goal in is_goal
                if goal or rng.random() < share_entered
            ]
    columns = ["competition", "season", "is_faulty", "is_goal", "taker", "keeper"]
    records = judged(record("a", 0, len(table)).assign(**pd.DataFrame(table, columns=columns)))

    kept, whole = records[records["excluded_reason"].isna()], records[~records["is_faulty"]]
    assert records["is_goal"].mean() > whole["is_goal"].mean() + 0.03
    assert kept["is_goal"].mean() == pytest.approx(whole["is_goal"].mean(), abs=0.006)
    assert whole["excluded_reason"].notna().mean() < 0.03
    left = kept.groupby(["competition", "season"])["is_goal"].agg(["size", "all"])
    left = left[left["size"] >= 8]
    expected = (rate ** left["size"]).sum()
    assert abs(left["all"].sum() - expected) < 2 * np.sqrt(expected)
