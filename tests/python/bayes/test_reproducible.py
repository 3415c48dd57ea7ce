"""A model's density is the same to the bit whether compiled first, after another, or loaded."""

import os
import subprocess
import sys

import pytest

DIGEST = """
import hashlib, sys
import numpy as np
import pandas as pd
from spotkick.bayes.engine.density import density
from spotkick.bayes.models import wrong_way
from spotkick.bayes.settings import Form
from spotkick.build.fits.work import compile_ahead

for other in sys.argv[1:]:
    compile_ahead(other, Form("informed"))

rng = np.random.default_rng(1)
takers, keepers = rng.integers(100, size=(2, 500)).astype(str)
kicks = pd.DataFrame({"taker_id": takers, "keeper_id": keepers, "success": rng.random(500) < 0.8})
target = density(wrong_way, wrong_way.prepare(kicks), wrong_way.PRIORS["informed"])
values = [np.hstack(target.at(x)) for x in rng.normal(size=(20, target.size))]
print(hashlib.sha256(np.array(values).tobytes()).hexdigest())
"""


@pytest.mark.slow
def test_it_does_not_matter_what_was_compiled_before(tmp_path):
    def digest(folder, *compiled_first):
        environment = os.environ | {"PYTENSOR_FLAGS": f"base_compiledir={tmp_path / folder}"}
        command = [sys.executable, "-c", DIGEST, *compiled_first]
        return subprocess.check_output(command, env=environment)

    cold, warm = digest("alone"), digest("alone")
    # A damaged file is compiled again, here after the model that shares most with it.
    for file in (tmp_path / "alone/spotkick").iterdir():
        file.write_bytes(file.read_bytes()[:-9])
    assert cold == warm == digest("alone", "conversion")
