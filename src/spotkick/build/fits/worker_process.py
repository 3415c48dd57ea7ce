"""A process that compiles and fits. Compiling holds Python's lock, so threads would not do."""

import gc
import os
import signal
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Thread
from types import ModuleType
from typing import NamedTuple

import loky
from threadpoolctl import threadpool_limits

from spotkick.bayes.settings import Form
from spotkick.build.fits.jobs import Job, Tables

# The backtest has many small fits, and only a slow one is heard from.
QUIET_SECONDS = 10


class Compilation(NamedTuple):
    model: str
    form: Form


type Task = Job | Compilation


class WorkerProcess:
    def __init__(self) -> None:
        # Unlike Python's own, loky's processes do not run the user's main script again.
        context = loky.backend.get_context()
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, os.getpid()), daemon=True)
        self._process.start()
        theirs.close()

    def do(self, task: Task, tables: Tables, log: Callable[[str], None]) -> str | None:
        """Gives the error, if any. Raises EOFError or OSError if the process has died."""
        self._pipe.send((task, tables))
        while True:
            has_ended, message = self._pipe.recv()
            if has_ended:
                return message
            log(message)

    def stop(self) -> None:
        self._process.terminate()
        self._process.join()


def attempt(task: Task, tables: Tables, send: Callable[[str], None]) -> str | None:
    """Does a task in this process. Gives the error, if any."""
    try:
        work = _work()
    except ImportError as error:
        return str(error)
    started = time.monotonic()
    if isinstance(task, Compilation):
        work.compile_ahead(*task)
        return None

    def log(message: str) -> None:
        if not task.predicts or time.monotonic() - started > QUIET_SECONDS:
            send(f"{task.name}: {message}")

    try:
        work.do(task, tables, log)
    except OSError as error:
        where = error.filename or task.draws_file.parent
        return f"{task.name} cannot use {where}: {error.strerror or error}."
    return None


def _work() -> ModuleType:
    """PyMC takes seconds to load, so the build's own process never does."""
    from spotkick.build.fits import work

    return work


def _serve(pipe: Connection, build: int) -> None:
    def end_with_the_build() -> None:
        while os.getppid() == build:
            time.sleep(0.5)
        os._exit(1)

    Thread(target=end_with_the_build, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.disable()  # or every collection would walk the libraries
    with suppress(ImportError):  # which the first task reports
        _work()
    threadpool_limits(1, "blas")  # the cores are full already
    gc.freeze()
    gc.enable()
    with suppress(EOFError, OSError):
        while True:
            task, tables = pipe.recv()
            try:
                error = attempt(task, tables, lambda message: pipe.send((False, message)))
            except Exception:
                error = traceback.format_exc()
            pipe.send((True, error))
