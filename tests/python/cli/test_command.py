import subprocess
import sys

import pytest
from click.testing import CliRunner

from spotkick.cli import main


def spotkick(*arguments, cwd=None, python_options=()):
    command = [sys.executable, *python_options, "-m", "spotkick", *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True)


def test_help_lists_the_subcommands_without_loading_the_slow_libraries():
    result = spotkick("--help", python_options=["-X", "importtime"])
    commands = result.stdout.partition("Commands:")[2].split()
    assert {"build", "check", "fetch"} <= set(commands)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"dbt", "pymc", "great_expectations"}


def test_a_helper_module_is_no_subcommand():
    assert "No such command" in CliRunner().invoke(main, ["_options"]).output


@pytest.mark.slow
@pytest.mark.parametrize("settings", ["priors=vague", "{priors: vague"])
def test_vars_that_are_no_mapping_get_an_example(tmp_path, settings):
    result = CliRunner().invoke(main, ["build", "--warehouse", str(tmp_path), "--vars", settings])
    assert result.exit_code == 1
    assert "must look like '{priors: vague" in result.output


@pytest.mark.slow
def test_bad_input_ends_in_a_short_message_naming_file_and_row(tmp_path, monkeypatch):
    monkeypatch.delenv("SPOTKICK_DATA", raising=False)
    monkeypatch.delenv("SPOTKICK_WAREHOUSE", raising=False)
    sheet = tmp_path / "data" / "sheets" / "cup.csv"
    sheet.parent.mkdir(parents=True)
    sheet.write_text("taker,outcome\nAnvil,goal\nBobbin,banana\n")
    result = spotkick("build", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stderr.startswith("Error: sheets/cup.csv, row 3")
    assert "banana" in result.stderr
    assert len((result.stdout + result.stderr).splitlines()) < 15
    assert {path.name for path in tmp_path.iterdir()} == {"data", "warehouse"}
    assert not (tmp_path / "warehouse" / "spotkick.duckdb").exists()
