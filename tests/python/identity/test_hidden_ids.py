"""Real records with their ids hidden, scored on the players that the weights have not seen."""

import pytest
from support.models import sheet_models
from support.sheet_files import write_files

from benchmarks.identity import hidden_ids, pairs

pytestmark = pytest.mark.slow


def test_links_are_right_and_nearly_all_are_found(everything, real_data, tmp_path):
    trials = hidden_ids.trials(everything.database, real_data / "samples/sheets/sofascore.csv")
    total = pairs.Score(0, 0, 0)
    for number, sheets in enumerate(trials.values()):
        models = sheet_models(write_files(tmp_path / str(number), pairs.as_files(sheets)))
        items = pairs.player_items(sheets, models.frame("kicks"))
        total += pairs.score(items, among=hidden_ids.is_held_out(items))
    assert total.n_true > 5_000
    assert total.precision >= 0.995
    assert total.recall >= 0.97
