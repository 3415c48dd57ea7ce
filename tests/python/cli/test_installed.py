"""`spotkick build` from an installed package, away from any checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml
from support.dbt import PROJECT, query

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def wheel(uv, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    # By way of the source archive, as a release is built.
    subprocess.run([uv, "build", "--quiet", "--out-dir", folder, PROJECT], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture
def workplace(tmp_path, real_data):
    """A working directory whose data/ holds one real sheet."""
    sheets = tmp_path / "work" / "data" / "sheets"
    sheets.mkdir(parents=True)
    shutil.copy(real_data / "sheets" / "sheets" / "bundesliga.csv", sheets)
    shutil.copy(PROJECT / "examples" / "mappings" / "bundesliga.yml", sheets)
    return tmp_path / "work"


def files_under(*folders):
    paths = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return {path: path.stat().st_mtime_ns for path in paths if "__pycache__" not in path.parts}


def assert_builds_cleanly(program, installation, workplace, **variables):
    temporary = workplace.with_name("tmp")
    temporary.mkdir()
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("SPOTKICK_", "PYTHONPATH"))
    }
    before = files_under(installation, workplace, temporary)
    result = subprocess.run(
        [*program, "build", "--vars", "{backtest: false}"],
        cwd=workplace,
        env=environment | {"TMPDIR": str(temporary)} | variables,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr

    warehouse = workplace / "warehouse"
    assert f"Published {warehouse / 'spotkick.duckdb'}" in result.stdout
    best = "select player_name from taker_rankings where rank = 1"
    assert "Kaltz" in query(warehouse / "spotkick.duckdb", best)[0][0]
    written = dict(files_under(installation, workplace, temporary).items() - before.items())
    assert [path for path in written if not path.is_relative_to(warehouse)] == []


def test_the_wheel_holds_every_file_that_a_build_reads(wheel):
    settings = yaml.safe_load((PROJECT / "dbt_project.yml").read_text())
    folders = [f for kind in ("model", "seed", "macro", "test") for f in settings[f"{kind}-paths"]]
    expected = {
        *files_under(*(PROJECT / folder for folder in [*folders, "docs/dbt", "examples/mappings"])),
        *(PROJECT / name for name in ("dbt_project.yml", "profiles.yml")),
    }
    with ZipFile(wheel) as archive:
        names = [Path(name) for name in archive.namelist()]
    inside = Path("spotkick/project")
    assert {PROJECT / n.relative_to(inside) for n in names if n.is_relative_to(inside)} == expected


def test_the_wheel_builds_real_rankings(wheel, workplace, tmp_path):
    """The quick form: the wheel's own files, with this environment's libraries."""
    installation = tmp_path / "site-packages"
    with ZipFile(wheel) as archive:
        archive.extractall(installation)
    program = [sys.executable, "-m", "spotkick"]
    assert_builds_cleanly(program, installation, workplace, PYTHONPATH=str(installation))
    log = (workplace / "warehouse" / "logs" / "dbt.log").read_text()
    assert str(installation / "spotkick" / "project") in log


@pytest.mark.extended
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_a_clean_installation_builds_real_rankings(uv, wheel, workplace, tmp_path, origin):
    """With freshly resolved libraries and an empty home folder, where only caches may appear."""
    environment, home = tmp_path / "environment", tmp_path / "home"
    home.mkdir()
    requirement = wheel if origin == "wheel" else f"git+{PROJECT.as_uri()}"
    subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, environment], check=True)
    install = [uv, "pip", "install", "--quiet", "--python", environment, requirement]
    subprocess.run(install, cwd=tmp_path, check=True)
    program = [environment / "bin" / "spotkick"]
    assert_builds_cleanly(program, environment, workplace, HOME=str(home))
    assert {path.name for path in home.iterdir()} <= {".cache", ".pytensor"}
