"""A command's wall time, and its memory as it runs."""

import os
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

PROJECT = Path(__file__).parents[1]
POLL_SECONDS = 0.25


@dataclass(frozen=True)
class Measurement:
    seconds: float
    resident_bytes: Mapping[float, int]  # by Unix time

    def peak_gb(self) -> float:
        return round(max(self.resident_bytes.values(), default=0) / 1e9, 2)


def measure(
    command: Sequence[str | Path], log: Path, cwd: Path = PROJECT, **environment: str | Path
) -> Measurement:
    """Runs the command. Its memory is its own and its children's."""
    resident, started = {}, time.perf_counter()
    with log.open("w") as output:
        process = psutil.Popen(
            command,
            cwd=cwd,
            env={**os.environ, **environment},
            stdout=output,
            stderr=subprocess.STDOUT,
        )
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                resident[time.time()] = sum(member.memory_info().rss for member in family)
            time.sleep(POLL_SECONDS)
    if process.returncode:
        raise SystemExit(f"{command[0]} failed:\n{log.read_text()[-3000:]}")
    return Measurement(time.perf_counter() - started, resident)
