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
_large_turn, _starting = Lock(), Lock()
_messages: Any = None  # in a worker, the way back to dbt's log


def run(tasks: Sequence[Task]) -> str | None:
    """Does one model's tasks in one worker, which compiles it once. Gives the error, if any."""
    model = tasks[0][0].model
    try:
        if any(len(table) >= LARGE for _, inputs in tasks for table in inputs.values()):
            # Its own process gives all the memory back.
            with _large_turn, _new_workers(1) as worker:
                return worker.submit(do_all, tasks, _send).result()
        # A model's second task waits for the first, and then finds its compiled code on disk.
        with _turns[model]:
            with _starting:
                shared = _shared_workers()
            return shared.submit(do_all, tasks, _send).result()
    except loky.BrokenProcessPool:
        _shared_workers.cache_clear()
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
def _shared_workers() -> loky.ProcessPoolExecutor:
    return _new_workers(min(loky.cpu_count(), MOST_WORKERS))


def _new_workers(n_workers: int) -> loky.ProcessPoolExecutor:
    messages = loky.backend.get_context().SimpleQueue()

    def relay() -> None:
        while True:
            logger.info(messages.get())

    Thread(target=relay, daemon=True).start()
    return loky.ProcessPoolExecutor(
        n_workers,
        timeout=IDLE_SECONDS,
        # Or loky takes compiled models for a leak, and starts the worker again.
        env={"LOKY_MAX_MEMORY_LEAK_SIZE": "1e12"},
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
