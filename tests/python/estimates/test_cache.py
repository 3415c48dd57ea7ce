"""Fits are kept, found again, and made again when what was kept cannot be trusted."""

import errno

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support.fits import made_up_posterior, work_in_this_process
from support.small_problems import kicks

from spotkick.bayes.models import conversion
from spotkick.bayes.schema import rows
from spotkick.bayes.settings import Settings
from spotkick.build.fits import cache, collecting, stored_fit, work
from spotkick.build.fits.stored_fit import StoredFit
from spotkick.files import archive, fingerprints

KICKS = "values ('men', 'all', 'a', true, 'row 2'), ('men', 'all', 'b', false, 'row 3')"


@pytest.fixture
def fit(tmp_path, monkeypatch):
    """A fit with a stand-in for the sampler. It gives the result, and whether that ran."""
    jobs = []

    def summarised(job, *_):
        jobs.append(job)
        archive.store(job.draws_file, {"draws.npy": np.arange(500)})
        return [rows(1, kind="fit", n_rows=2, error="Stuck." if job.settings.seed == 13 else None)]

    def fit(kicks=KICKS, seed=1, model="conversion"):
        jobs.clear()
        connection = duckdb.connect()
        settings = connection.sql(f"""
            select 'informed' as priors, 1000 as draws, {seed} as seed, true as kick_type_term,
                '{tmp_path}' as warehouse_folder
        """)
        given = connection.sql(
            f"from ({kicks}) as t (population, fold, taker_id, success, kick_id)"
        )
        [finished] = collecting.finished_fits(settings, {model: {"kicks": given}}).to_pylist()
        [result] = pq.read_table(x).to_pylist() if (x := finished["result_file"]) else [finished]
        return result, bool(jobs)

    monkeypatch.setattr(work, "_summarised", summarised)
    work_in_this_process(monkeypatch)
    return fit


def test_a_fit_follows_its_input_its_settings_and_the_code(fit, monkeypatch):
    result, _ = fit()
    assert fit(f"from ({KICKS.replace('row', 'line')}) order by all desc") == (result, False)
    swapped = KICKS.replace("'a'", "'c'").replace("'b'", "'a'").replace("'c'", "'b'")
    assert fit(swapped)[1]
    assert fit(seed=2)[1]
    monkeypatch.setattr(cache, "models_version", lambda: "another release")
    assert fit(seed=2)[1]


def test_only_the_latest_fits_are_kept(fit, tmp_path):
    assert [fit(seed=seed)[1] for seed in (1, 2, 1, 3, 1, 2)] == [1, 1, 0, 1, 0, 1]
    assert len(list(tmp_path.glob("cache/fits/*/*.draws"))) == 2


def test_the_published_fit_outlasts_builds_that_publish_nothing(fit, tmp_path):
    with duckdb.connect(tmp_path / "spotkick.duckdb") as published:
        published.execute("create table model_diagnostics as select ? fit_id", [fit()[0]["fit_id"]])
    assert [fit(seed=seed)[1] for seed in (2, 3, 4, 1)] == [1, 1, 1, 0]


@pytest.mark.parametrize(
    "module", ["bayes/fit", "build/fits/work", "files/archive", "read/shootouts"]
)
def test_any_code_that_makes_a_result_is_part_of_its_version(tmp_path, monkeypatch, module):
    monkeypatch.setattr(fingerprints, "PACKAGE", tmp_path)
    monkeypatch.setattr(fingerprints, "of_code", fingerprints.of_code.__wrapped__)
    source = tmp_path / f"{module}.py"
    source.parent.mkdir(parents=True)
    source.write_text("old")
    before = cache.models_version()
    source.write_text("new")
    assert cache.models_version() != before


def test_only_conversion_stops_the_build_when_it_does_not_converge(fit):
    stopped, _ = fit(seed=13)
    assert (stopped["result_file"], stopped["error"]) == (None, "Stuck.")
    result, _ = fit(seed=13, model="placement")
    assert (result["model"], result["error"]) == ("placement", "Stuck.")


@pytest.mark.parametrize("ending", ["draws", "parquet"])
def test_a_damaged_file_is_fitted_again(fit, tmp_path, ending):
    result, _ = fit()
    [file] = tmp_path.glob(f"cache/fits/*/*.{ending}")
    whole = file.read_bytes()
    flipped = whole[:300] + bytes([whole[300] ^ 1]) + whole[301:]
    for damaged in (b"", whole[:-30], b"not a zip" * 99, flipped):
        file.write_bytes(damaged)
        assert fit() == (result, True)
    assert fit() == (result, False)


def test_no_changed_byte_gives_other_contents(tmp_path):
    file, entries = tmp_path / "a.result", {"a.json": [1, 2], "b.json": {"c": 3}}
    archive.store(file, entries)
    whole = file.read_bytes()
    for place in range(len(whole)):
        file.write_bytes(whole[:place] + bytes([whole[place] ^ 0x41]) + whole[place + 1 :])
        assert not archive.holds(file) or archive.load(file) == entries


def test_a_full_disk_is_a_plain_message_and_leaves_nothing_behind(fit, tmp_path, monkeypatch):
    def write(file, value):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setitem(archive.FORMATS, ".npy", (np.load, write))
    folder = tmp_path / "cache/fits/conversion-men-all"
    error = fit()[0]["error"]
    assert error.startswith(f"conversion (men) cannot use {folder}/")
    assert error.endswith(".draws: No space left on device.")
    assert list(folder.iterdir()) == []


def test_many_draws_are_kept_in_a_byte_each_and_hardly_change(tmp_path, monkeypatch):
    monkeypatch.setattr(stored_fit, "MOST_EXACT_DRAWS", 10_000)
    problem = conversion.prepare(kicks(20))
    posterior = made_up_posterior(problem, intercept=(1, 0.1), taker_effect=(np.arange(23), 0.25))
    inputs = {"kicks": pa.Table.from_pandas(kicks(20))}
    StoredFit(Settings("vague", 1000, 1), inputs, posterior, {}, None).write(tmp_path / "a.draws")
    kept = StoredFit.read(tmp_path / "a.draws", conversion).posterior
    assert (tmp_path / "a.draws").stat().st_size < 23 * 4000 + 50_000
    np.testing.assert_array_equal(kept["intercept"], posterior["intercept"])
    assert (kept["taker_effect"] - posterior["taker_effect"]).std() < 0.01 * 0.25
