"""spotkick as an installed package, away from any checkout and from uv.lock."""

import json
import subprocess
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pandas as pd
import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version
from support.dbt import PROJECT, query
from support.derby import BEST, N_KICKS, WORST, derby_kicks, write_match_file
from support.installing import install, run

pytestmark = pytest.mark.slow

IMPORT_EVERYTHING = """
import importlib, pkgutil, spotkick
for module in pkgutil.walk_packages(spotkick.__path__, "spotkick."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
"""


@pytest.fixture(scope="module")
def wheel(uv, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    # By way of the source archive, as a release is built.
    subprocess.run([uv, "build", "--quiet", "--out-dir", folder, PROJECT], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture
def workplace(tmp_path):
    """A working directory whose data/ holds one workbook."""
    sheets = tmp_path / "work" / "data" / "sheets"
    sheets.mkdir(parents=True)
    kicks = pd.DataFrame(derby_kicks()).astype({"date": "datetime64[s]"})
    kicks.to_excel(sheets / "derby.xlsx", index=False)
    return tmp_path / "work"


def files_under(*folders):
    paths = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return {path: path.stat().st_mtime_ns for path in paths if "__pycache__" not in path.parts}


def assert_builds_cleanly(programs, workplace, **variables):
    temporary = workplace.with_name("tmp")
    temporary.mkdir()
    watched = (programs.parent, workplace, temporary)
    before = files_under(*watched)
    build = (programs / "spotkick", "build", "--vars", "{backtest: false}")
    output = run(*build, cwd=workplace, TMPDIR=str(temporary), **variables)
    assert "Warning" not in output

    warehouse = workplace / "warehouse"
    published = warehouse / "spotkick.duckdb"
    assert str(published) in output
    assert query(published, "select count(match_date) from kicks") == [(N_KICKS,)]
    ranked = query(published, "select player_name from taker_rankings order by rank")
    assert (ranked[0], ranked[-1]) == ((BEST,), (WORST,))
    written = dict(files_under(*watched).items() - before.items())
    assert [path for path in written if not path.is_relative_to(warehouse)] == []


def lower_bounds():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    return {
        canonicalize_name(requirement.name): Version(bound.version)
        for requirement in map(Requirement, project["dependencies"])
        for bound in requirement.specifier
        if bound.operator == ">="
    }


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


def test_the_wheel_samples_with_the_newest_libraries(uv, wheel, workplace, tmp_path):
    assert_builds_cleanly(install(uv, tmp_path / "environment", wheel), workplace)


@pytest.mark.extended
def test_an_installation_from_git_leaves_only_caches_in_an_empty_home(uv, workplace, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    programs = install(uv, tmp_path / "environment", f"git+{PROJECT.as_uri()}")
    assert_builds_cleanly(programs, workplace, HOME=str(home))
    assert {path.name for path in home.iterdir()} <= {".cache", ".pytensor"}


@pytest.mark.extended
def test_the_lowest_bounds_build_report_and_plan(uv, wheel, workplace, tmp_path):
    # A wheel's dependencies are not direct ones, so they are named again.
    lowest = ("--resolution", "lowest-direct", "--requirements", PROJECT / "pyproject.toml")
    programs = install(uv, tmp_path / "environment", wheel, *lowest)
    listed = run(
        uv, "pip", "list", "--quiet", "--format=json", "--python", programs.parent, cwd=tmp_path
    )
    installed = {found["name"]: Version(found["version"]) for found in json.loads(listed)}
    # A bound that cannot be installed with the others is one that nothing tests.
    assert {name: installed[name] for name in lower_bounds()} == lower_bounds()
    assert run(programs / "python", "-c", IMPORT_EVERYTHING, cwd=workplace) == ""

    assert_builds_cleanly(programs, workplace)
    write_match_file(workplace / "derby.yml")
    assert "Warning" not in run(programs / "spotkick", "report", cwd=workplace)
    assert "Warning" not in run(programs / "spotkick", "plan", "derby.yml", cwd=workplace)
    assert (workplace / "warehouse" / "report.html").stat().st_size > 0
    assert BEST in (workplace / "warehouse" / "derby-dossier.html").read_text()
