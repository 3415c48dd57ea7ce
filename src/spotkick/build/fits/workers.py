"""The queue of jobs, and which of them each worker process takes next."""

from collections.abc import Callable, Collection, Iterable, Mapping
from threading import Condition, Thread

import loky

from spotkick.bayes.settings import Form
from spotkick.build.fits.jobs import Job, Tables
from spotkick.build.fits.worker_process import Compilation, Task, WorkerProcess

# Each holds half a gigabyte of libraries, and samples on several cores.
MOST_WORKERS = 4
# From this many rows a job's draws take gigabytes, so such jobs take turns.
LARGE = 100_000

# Called only when a worker takes the task, so that those which wait hold no rows in memory.
type Fetch = Callable[[], Tables]


class Workers:
    def __init__(self) -> None:
        self._log: Callable[[str], None] = print
        self._changed = Condition()
        self._processes: list[WorkerProcess] = []
        self._waiting: dict[Task, Fetch] = {}
        self._running: list[Task] = []
        self._compiled: set[str] = set()
        self._errors: dict[Task, str] = {}

    def stop(self) -> None:
        with self._changed:
            processes, self._processes = self._processes, []
            self._waiting.clear()
            self._changed.notify_all()
        for process in processes:
            process.stop()

    def compile_ahead(self, models: Iterable[str], form: Form) -> None:
        """Starts the workers, who do this while they have no job."""
        self._add({Compilation(model, form): dict for model in models})

    def queue(self, jobs: Mapping[Job, Fetch], log: Callable[[str], None]) -> None:
        """The fetches may share a connection: they take turns, and end when `wait_for` does."""
        self._log = log
        if jobs:
            self._add(jobs)

    def wait_for(self, jobs: Collection[Job]) -> str | None:
        """Until they are all done, or one has an error, which it gives."""
        with self._changed:
            if any(job.is_essential for job in jobs):  # so all that the data needs is queued
                self._drop(lambda task: isinstance(task, Compilation))
            while not (errors := [self._errors.pop(job) for job in jobs if job in self._errors]):
                if set(jobs).isdisjoint([*self._waiting, *self._running]):
                    return None
                self._changed.wait()
            self._drop(lambda task: task in jobs)
            return errors[0]

    def _add[T: Task](self, tasks: Mapping[T, Fetch]) -> None:
        with self._changed:
            self._start()
            for task, fetch in tasks.items():
                self._errors.pop(task, None)  # of an earlier run in this process
                self._waiting[task] = fetch
            self._changed.notify_all()

    def _start(self) -> None:
        while len(self._processes) < min(loky.cpu_count(), MOST_WORKERS):
            self._processes.append(WorkerProcess())
            Thread(target=self._feed, args=self._processes[-1:], daemon=True).start()

    def _drop(self, is_dropped: Callable[[Task], bool]) -> None:
        self._waiting = {x: fetch for x, fetch in self._waiting.items() if not is_dropped(x)}

    def _feed(self, process: WorkerProcess) -> None:
        while taken := self._take(process):
            task, tables = taken
            try:
                error = process.do(task, tables, self._log)
            except (EOFError, OSError):
                error = f"The process that was fitting {task.model} died. It may be out of memory."
            with self._changed:
                if process in self._processes and (error or _is_large(task)):
                    self._end(process)
                self._running.remove(task)
                self._compiled.add(task.model)
                if error:
                    self._errors[task] = error
                self._changed.notify_all()

    def _take(self, process: WorkerProcess) -> tuple[Task, Tables] | None:
        """None once the process has ended."""
        with self._changed:
            while process in self._processes:
                is_full = any(map(_is_large, self._running))
                if ready := [x for x in self._waiting if not (is_full and _is_large(x))]:
                    task = min(ready, key=self._place)
                    try:
                        tables = self._waiting.pop(task)()
                    except Exception as error:  # or the build would wait for it for ever
                        self._errors[task] = f"Cannot read the input of {task.model}: {error}"
                        self._changed.notify_all()
                    else:
                        self._running.append(task)
                        return task, tables
                elif is_full and not self._waiting:
                    self._end(process)
                else:
                    self._changed.wait()
            return None

    def _place(self, task: Task) -> tuple[bool, int, int]:
        """First what other fits wait for, then what SQL waits for, and the longest of each kind."""
        would_wait = task.model in {x.model for x in self._running} - self._compiled
        if isinstance(task, Compilation):
            return would_wait, 2, 0
        return would_wait, -1 if task.model == "training" else task.predicts, -task.n_rows

    def _end(self, process: WorkerProcess) -> None:
        """That gives all its memory back. Another takes its place when there is work."""
        self._processes.remove(process)
        process.stop()
        if self._waiting:
            self._start()


def _is_large(task: Task) -> bool:
    return isinstance(task, Job) and task.n_rows >= LARGE


WORKERS = Workers()
