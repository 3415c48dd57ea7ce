"""A simulated league is dealt into untidy sheets, and the merge is scored pair by pair."""

import pandas as pd
import pytest
from support.models import sheet_models
from support.sheet_files import write_files

from benchmarks.identity import pairs
from benchmarks.identity.dealing import KEPT, deal, league_kicks

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 8))]


def merged(folder, sheets):
    return sheet_models(write_files(folder, pairs.as_files(sheets))).frame("kicks")


def scored(folder, seed, kept, **how):
    sheets = deal(league_kicks(seed % 4), seed, kept, **how)
    return pairs.score_kicks(sheets, merged(folder, sheets))


def test_the_judge_counts_pairs():
    items = pd.DataFrame({"truth": [*"aaabbc"], "found": [*"xxyyzz"]})
    assert pairs.score(items) == pairs.Score(n_true=4, n_made=3, n_right=1)
    assert pairs.score(items, among=items["truth"] == "b") == pairs.Score(1, 2, 0)


@pytest.mark.parametrize("seed", SEEDS)
def test_with_dates_every_pair_is_found_and_no_other(tmp_path, seed):
    score = scored(tmp_path, seed, "dates")
    assert score.n_true == score.n_made == score.n_right > 100


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("kept", "least"), [("pairings", 0.99), ("neither", 0.95)])
def test_without_dates_nearly_all_are(tmp_path, kept, least, seed):
    score = scored(tmp_path, seed, kept)
    assert min(score.precision, score.recall) >= least


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kept", KEPT)
def test_sources_that_do_not_overlap_lose_nothing(tmp_path, kept, seed):
    assert scored(tmp_path, seed, kept, overlapping=False).n_made == 0


@pytest.mark.parametrize("seed", SEEDS)
def test_the_order_of_files_changes_nothing(tmp_path, seed):
    def kicks(folder, files):
        sql = "select note, taker_id, keeper_id, team, outcome, excluded_reason from kicks"
        return sorted(sheet_models(write_files(tmp_path / folder, files)).query(sql))

    files = pairs.as_files(deal(league_kicks(seed % 4), seed, list(KEPT)[seed % 3]))
    backwards = str.maketrans("0123456789", "9876543210")
    renamed = {name.translate(backwards): sheet for name, sheet in files.items()}
    assert kicks("renamed", renamed) == kicks("as_dealt", files)
