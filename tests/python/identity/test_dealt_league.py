"""A simulated league is dealt into untidy sheets, and the merge has to count its kicks."""

import pytest
from support.dealing import KEPT, as_files, deal, n_true_kicks
from support.models import sheet_models
from support.sheet_files import write_files

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 8))]


def merged(folder, sheets):
    return sheet_models(write_files(folder, as_files(sheets)))


def counts(models):
    """Rows of `kicks`, and those that count."""
    return models.query("""
        select count(distinct kick_id), count(distinct coalesce(duplicate_of, kick_id))
        from int_kick_records
    """)[0]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kept", ["dates", "pairings"])
def test_with_dates_or_pairings_the_count_is_exact(tmp_path, kept, seed):
    sheets = deal(seed, kept)
    assert counts(merged(tmp_path, sheets)) == (n_true_kicks(sheets),) * 2


@pytest.mark.parametrize("seed", SEEDS)
def test_with_neither_it_is_within_one_in_a_hundred_or_unsure(tmp_path, seed):
    sheets = deal(seed, "neither")
    models = merged(tmp_path, sheets)
    is_unsure = "unsure" in set(models.frame("source_overlaps")["verdict"])
    assert counts(models)[1] == pytest.approx(n_true_kicks(sheets), rel=0.05 if is_unsure else 0.01)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kept", KEPT)
def test_sources_that_do_not_overlap_lose_nothing(tmp_path, kept, seed):
    sheets = deal(seed, kept, overlapping=False)
    assert counts(merged(tmp_path, sheets)) == (400, 400)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_order_of_files_changes_nothing(tmp_path, seed):
    def kicks(folder, sheets):
        return merged(tmp_path / folder, sheets).query(
            "select count(*), count(duplicate_of), sum(is_goal::integer) from kicks"
        )

    sheets = deal(seed, list(KEPT)[seed % 3])
    backwards = str.maketrans("0123456789", "9876543210")
    renamed = {name.translate(backwards): sheet for name, sheet in sheets.items()}
    assert kicks("renamed", renamed) == kicks("as_dealt", sheets)
