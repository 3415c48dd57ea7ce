"""A model's density is the same to the bit whether just compiled or loaded from the cache."""

import os
import subprocess
import sys

import pytest

DIGEST = """
import hashlib
import numpy as np
import pandas as pd
from spotkick.bayes.engine.density import density
from spotkick.bayes.models import selection

rng = np.random.default_rng(1)
takers, keepers = rng.integers(100, size=(2, 500)).astype(str)
kicks = pd.DataFrame({"taker_id": takers, "keeper_id": keepers, "success": rng.random(500) < 0.8})
rows = kicks.groupby("taker_id").size().rename_axis("player_id").reset_index(name="n_taken")
problem = selection.prepare(
    kicks.assign(kick_type="in_play"),
    rows.assign(n_opportunities=40, is_shootout=False, is_keeper=False),
)
target = density(selection, problem, selection.PRIORS["informed"])
values = [np.hstack(target.at(x)) for x in rng.normal(size=(20, target.size))]
print(hashlib.sha256(np.array(values).tobytes()).hexdigest())
"""


@pytest.mark.slow
def test_a_cold_and_a_warm_compile_agree(tmp_path):
    environment = os.environ | {"PYTENSOR_FLAGS": f"base_compiledir={tmp_path}"}
    cold, warm = (
        subprocess.check_output([sys.executable, "-c", DIGEST], env=environment) for _ in range(2)
    )
    assert cold == warm
