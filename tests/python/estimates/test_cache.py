from dataclasses import replace

import pandas as pd
import pyarrow as pa

from spotkick.bayes.settings import Settings
from spotkick.fitting import cache

KICKS = pd.DataFrame({"taker_id": ["a", "b"], "success": [True, False]})
SETTINGS = Settings("informed", 1000, 1)


def test_the_key_follows_the_input_the_settings_and_the_code(monkeypatch):
    key = cache.fingerprint({"kicks": KICKS}, SETTINGS)
    assert key == cache.fingerprint({"kicks": KICKS.set_axis([7, 8])}, SETTINGS)
    others = [
        cache.fingerprint({"kicks": KICKS.assign(success=[False, True])}, SETTINGS),
        cache.fingerprint({"kicks": KICKS}, replace(SETTINGS, seed=2)),
        cache.fingerprint({"kicks": KICKS}, replace(SETTINGS, priors="vague")),
    ]
    monkeypatch.setattr(cache, "_code_fingerprint", lambda: b"another release")
    others.append(cache.fingerprint({"kicks": KICKS}, SETTINGS))
    assert len({key, *others}) == 5


def test_only_the_latest_fits_are_kept(tmp_path):
    for number in range(4):
        cache.store(tmp_path, f"key{number}", pa.table({"mean": [number]}))
    assert sorted(file.stem for file in tmp_path.iterdir()) == ["key2", "key3"]
    assert cache.load(tmp_path, "key3")["mean"].to_pylist() == [3]
    assert cache.load(tmp_path, "key0") is None
