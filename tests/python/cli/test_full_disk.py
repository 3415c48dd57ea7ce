"""A build that runs out of room says so, and nothing else."""

import subprocess
import sys

import pytest


@pytest.mark.slow
def test_a_full_disk_is_one_plain_message(tmp_path):
    (tmp_path / "data/sheets").mkdir(parents=True)
    (tmp_path / "data/sheets/kicks.csv").write_text("taker,outcome\nAnn,goal\nBea,saved\n")
    # Every write to this device fails as on a full disk.
    for name in ("logs/dbt.log", "spotkick_changes.md"):
        (tmp_path / "warehouse" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "warehouse" / name).symlink_to("/dev/full")
    command = [
        sys.executable,
        "-m",
        "spotkick",
        "build",
        "--data",
        "data",
        "--warehouse",
        "warehouse",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "Cannot write in warehouse: No space left on device. Make room" in done.stderr
    assert "Traceback" not in done.stdout + done.stderr
    assert not (tmp_path / "warehouse/spotkick.duckdb").exists()
