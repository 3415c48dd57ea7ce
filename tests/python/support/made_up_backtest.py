"""A simulated league taken from its sheet to the backtest, with made-up fits."""

import hashlib
from functools import cache

import numpy as np
import pyarrow as pa

from spotkick.bayes.schema import SCHEMA
from spotkick.bayes.zones import ZONES
from spotkick.simulate import Size, simulate_league
from spotkick.simulate.league import SHEET_COLUMNS
from support.models import sheet_models

N_DRAWS = 400
FIRST_TEST_SEASON = "2025/26"
FIT_INPUTS = {
    "conversion": ["int_conversion_kicks"],
    "wrong_way": ["int_wrong_way_kicks"],
    "placement": ["int_placement_counts"],
    "selection": ["int_selection_opportunities", "int_lineup_kicks"],
    "choice": ["int_choice_candidates", "int_lineup_kicks"],
}
SCORING = {"intercept": 1.1, "shootout_term": -0.5, "taker_sd": 0.9, "keeper_sd": 0.6}
STEPPING_UP = {"selection_sd": 1.5, "goalkeeper_term": -2}
PARAMETERS = {
    "conversion": SCORING,
    "wrong_way": {"intercept": 0.2, "taker_sd": 0.9, "keeper_sd": 0.6},
    "placement": {"centre_offset[sheets/kicks.csv]": 0.7},
    "selection": SCORING
    | STEPPING_UP
    | {"selection_intercept": -3, "shootout_selection_intercept": -0.5},
    "choice": SCORING | STEPPING_UP | {"shootout_scale": 0.6, "fifth_slot_scale": 0.3},
}
EFFECTS = {
    "taker_id": "taker_effect",
    "keeper_id": "keeper_effect",
    "player_id": "selection_effect",
}


@cache
def _league():
    size = Size(kicks=1400, divisions=2, seasons=4, clubs_per_division=10, shootout_share=0.5)
    return simulate_league(size, seed=5).kicks[list(SHEET_COLUMNS)]


def league_kicks():
    return _league().copy()


def models_of(kicks, folder, **vars):
    """The models of a data folder whose one sheet holds `kicks`."""
    (folder / "sheets").mkdir(parents=True)
    kicks.to_csv(folder / "sheets/kicks.csv", index=False)
    models = sheet_models(folder, **vars)
    for name in FIT_INPUTS:
        models.connection.from_arrow(_made_up_fits(models, name)).create(f"fit_{name}")
    return models


def _made_up_fits(models, name):
    """Like real fits, these change with any change in their fold's input, and with nothing else."""
    rows = []
    for fold in sorted(set(models.frame(FIT_INPUTS[name][0])["fold"])):
        inputs = [models.frame(table, f"fold = '{fold}'") for table in FIT_INPUTS[name]]
        digest = hashlib.sha256((fold + "".join(frame.to_csv() for frame in inputs)).encode())
        rng = np.random.default_rng(list(digest.digest()))
        keys = {"population": "men", "fold": fold}
        rows += [keys | row for row in _made_up_fit(name, inputs[0], rng)]
    keys = pa.schema({"population": pa.string(), "fold": pa.string()})
    return pa.Table.from_pylist(rows, pa.unify_schemas([SCHEMA, keys]))


def _made_up_fit(name, records, rng):
    yield {"kind": "fit", "n_rows": len(records)}
    for quantity, mean in PARAMETERS[name].items():
        draws = rng.normal(mean, 0.08, N_DRAWS)
        yield {"kind": "parameter", "quantity": quantity, "mean": draws.mean(), "draws": draws}
    if name == "placement":
        for taker in [None, *sorted(set(records["taker_id"]))]:
            for zone, mean in zip(ZONES, rng.dirichlet([5, 4, 2]), strict=True):
                quantity = f"expected_{zone}"
                yield {"kind": "estimate", "quantity": quantity, "label": taker, "mean": mean}
        return
    for column in sorted(EFFECTS.keys() & set(records)):
        for player in sorted(set(records[column].dropna())):
            draws = rng.normal(rng.normal(0, 0.7), 0.5, N_DRAWS)
            yield {"kind": "estimate", "quantity": EFFECTS[column], "label": player, "draws": draws}
