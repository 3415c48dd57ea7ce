import duckdb
import pytest
from dbt.adapters.duckdb.credentials import DuckDBCredentials

from spotkick.warehouse.plugin import Plugin, claim


def test_a_missing_warehouse_folder_is_created(tmp_path):
    claim(tmp_path / "new" / "warehouse" / "build.duckdb", {}).close()
    assert (tmp_path / "new" / "warehouse" / "build.duckdb").exists()


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "warehouse").touch()
    with pytest.raises(RuntimeError, match="as the warehouse folder"):
        claim(tmp_path / "warehouse" / "build.duckdb", {})


def test_a_damaged_build_database_comes_with_the_remedy(tmp_path):
    (tmp_path / "build.duckdb").write_text("not a database" * 1000)
    with pytest.raises(RuntimeError, match="delete it"):
        claim(tmp_path / "build.duckdb", {})


def test_windows_words_for_a_held_lock_do_not_advise_deleting(tmp_path, monkeypatch):
    def connect(*_, **__):
        raise duckdb.IOException("Cannot open file. File is already open in python.exe (PID 7)")

    monkeypatch.setattr(duckdb, "connect", connect)
    with pytest.raises(RuntimeError, match="Another build is running"):
        claim(tmp_path / "build.duckdb", {})


def configure(**profile):
    plugin = Plugin("spotkick", {})
    plugin.update_connection_config(DuckDBCredentials.from_dict(profile), {})
    plugin.claim.close()


@pytest.mark.parametrize(
    "profile",
    [
        {"path": "club.dev.duckdb"},
        {"path": "club.duckdb", "attach": [{"path": "md:scouting"}]},
        {"path": "club.duckdb", "database": "other", "attach": [{"path": "other.duckdb"}]},
    ],
)
def test_a_hosts_profile_is_taken_if_its_path_is_a_local_file(profile, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    configure(**profile)
    assert (tmp_path / profile["path"]).exists()


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("md:club", "local `path`"),
        ("a#b/club.duckdb", "# or"),
        ("spotkick.duckdb", "would replace"),
    ],
)
def test_any_other_is_refused_with_the_cause(path, words):
    with pytest.raises(RuntimeError, match=words):
        configure(path=path)
