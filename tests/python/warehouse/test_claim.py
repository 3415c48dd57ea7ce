import pytest

from spotkick.warehouse.plugin import claim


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
