"""Runs jobs in other processes. Compiling holds Python's lock, so threads would take turns."""

import gc
import os
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from threading import Lock, Thread
from typing import Any

import loky
import pyarrow as pa
from dbt.adapters.events.logging import AdapterLogger

from spotkick.fitting.jobs import Job

type Task = tuple[Job, Mapping[str, pa.Table]]

# Each holds half a gigabyte of libraries, and samples on several cores.
MOST_WORKERS = 4
IDLE_SECONDS = 30
# From this many rows a job's draws take gigabytes, so such jobs take turns.
LARGE = 100_000
# The backtest has many small fits, and only a slow one is heard from.
QUIET_SECONDS = 10

logger = AdapterLogger("spotkick")
_turns: defaultdict[str, Lock] = defaultdict(Lock)
_starting = Lock()
_messages: Any = None  # in a worker, the way back to dbt's log


def run(tasks: Sequence[Task]) -> str | None:
    """Does one model's tasks in one worker, which compiles it once. Gives the error, if any."""
    model = tasks[0][0].model
    is_large = any(len(table) >= LARGE for _, inputs in tasks for table in inputs.values())
    # A model's second task waits for the first, and then finds its compiled code on disk.
    with _turns["large" if is_large else model]:
        with _starting:
            executor = _executor()
        try:
            return executor.submit(do_all, tasks, _send).result()
        except loky.BrokenProcessPool:
            _executor.cache_clear()
            return f"The process that was fitting {model} died. It may have run out of memory."


def do_all(tasks: Sequence[Task], send: Callable[[str], None]) -> str | None:
    try:
        # Imported only when needed: PyMC takes seconds to load.
        from spotkick.fitting.work import do
    except ImportError as error:
        return str(error)
    gc.freeze()  # or every collection would walk all of PyMC
    for job, inputs in tasks:
        try:
            do(job, inputs, partial(_log, send, job, time.monotonic()))
        except OSError as error:
            where = error.filename or job.draws_file.parent
            return f"{job.name} cannot use {where}: {error.strerror or error}."
    return None


def _log(send: Callable[[str], None], job: Job, started: float, message: str) -> None:
    if job.fold == "all" or time.monotonic() - started > QUIET_SECONDS:
        send(f"{job.name}: {message}")


def _send(message: str) -> None:
    _messages.put(message)


@cache
def _executor() -> loky.ProcessPoolExecutor:
    messages = loky.backend.get_context().SimpleQueue()

    def relay() -> None:
        while True:
            logger.info(messages.get())

    Thread(target=relay, daemon=True).start()
    return loky.ProcessPoolExecutor(
        min(loky.cpu_count(), MOST_WORKERS),
        timeout=IDLE_SECONDS,
        initializer=_start_worker,
        initargs=(messages, os.getpid()),
    )


def _start_worker(messages: Any, build: int) -> None:
    global _messages
    _messages = messages

    def end_with_the_build() -> None:
        while os.getppid() == build:
            time.sleep(0.5)
        os._exit(1)

    Thread(target=end_with_the_build, daemon=True).start()
