"""A file is written whole or not at all."""

import resource
import signal
import subprocess
import sys

import pytest
from support.dbt import PROJECT

from spotkick.files.whole_file import write_whole, written_whole


def with_small_files(*arguments, most_bytes):
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))

    command = [sys.executable, "-m", "spotkick", *arguments]
    return subprocess.run(command, preexec_fn=limit, capture_output=True, text=True)


def test_a_failed_write_leaves_the_last_file_and_names_it(tmp_path):
    def fail():
        with written_whole(page) as partial:
            partial.write_text("half")
            raise OSError(27, "File too large")

    page = tmp_path / "page.html"
    page.write_text("old")
    with pytest.raises(OSError, match=r"File too large: '.*/page\.html'"):
        fail()
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(page, "old")]


def test_a_link_and_a_files_permissions_are_kept(tmp_path):
    page, link = tmp_path / "page.html", tmp_path / "link.html"
    page.touch(0o600)
    link.symlink_to(page)
    write_whole(link, "new")
    assert (link.is_symlink(), page.read_text(), page.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


@pytest.mark.slow
def test_a_report_and_a_plan_that_do_not_fit_leave_the_last_ones(demo_warehouse, tmp_path):
    warehouse = ("--warehouse", demo_warehouse.parent)
    for page, command in {
        tmp_path / "report.html": ("report", "--output", tmp_path / "report.html"),
        tmp_path / "match-dossier.html": (
            "plan",
            PROJECT / "examples/match.yml",
            "--output",
            tmp_path,
        ),
    }.items():
        page.write_text("the last")
        done = with_small_files(*command, *warehouse, most_bytes=10_000)
        assert f"Cannot write {page}: File too large" in done.stderr
        assert page.read_text() == "the last"
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.slow
def test_a_check_that_does_not_fit_names_the_folder(tmp_path):
    done = with_small_files("check", "--warehouse", tmp_path, most_bytes=10_000)
    assert done.returncode == 1
    assert f"Cannot write in {tmp_path}: File too large" in done.stderr
    assert "Traceback" not in done.stderr
