"""Which job a worker takes next, with stand-ins for the processes."""

from functools import partial
from pathlib import Path
from queue import Queue

import pytest

from spotkick.bayes.settings import Form, Settings
from spotkick.build.fits import workers
from spotkick.build.fits.jobs import Job
from spotkick.files.warehouse import Warehouse

SETTINGS = Settings("informed", 1000, 1)
PATIENCE = 20


def job(model, n_rows, fold="all"):
    return Job(model, "men", fold, "", "", n_rows, SETTINGS, Warehouse(Path()))


def queue(pool, *jobs, fetch=lambda job: {}):
    pool.queue({job: partial(fetch, job) for job in jobs}, print)


@pytest.fixture
def pool(monkeypatch):
    """`begun` gives each task as it begins, with the queue that takes its error and ends it."""
    begun = Queue()

    class Process:
        def do(self, task, tables, log):
            begun.put((task, ending := Queue()))
            if isinstance(error := ending.get(), Exception):
                raise error
            return error

        def stop(self):
            pass

    def of(n_workers):
        monkeypatch.setattr(workers.loky, "cpu_count", lambda: n_workers)
        return pool, lambda: begun.get(timeout=PATIENCE)

    monkeypatch.setattr(workers, "WorkerProcess", Process)
    pool = workers.Workers()
    yield of
    pool.stop()


def test_queueing_never_waits_and_main_fits_go_first_by_size(pool):
    pool, next_begun = pool(1)
    pool.compile_ahead(["dive", "height"], Form("informed"))
    _, ending = next_begun()
    jobs = [job("a", 900, "goal_1"), job("b", 10), job("c", 500)]
    queue(pool, *jobs)
    order = []
    for _ in range(4):
        ending.put(None)
        task, ending = next_begun()
        order.append(task.model)
    assert order == ["c", "b", "a", "height"]
    assert pool.wait_for(jobs) is None


def test_large_jobs_take_turns_while_small_ones_pass(pool):
    pool, next_begun = pool(2)
    queue(pool, job("a", workers.LARGE))
    _, ending = next_begun()
    queue(pool, job("b", workers.LARGE))
    queue(pool, job("c", 10))
    assert next_begun()[0].model == "c"
    ending.put(None)
    assert next_begun()[0].model == "b"


def test_a_process_that_dies_is_an_error_and_another_does_the_rest(pool):
    pool, next_begun = pool(1)
    first, second = job("a", 20), job("b", 10)
    queue(pool, first, second)
    next_begun()[1].put(EOFError())
    assert pool.wait_for([first]).startswith("The process that was fitting a died.")
    next_begun()[1].put(None)
    assert pool.wait_for([second]) is None


def test_a_jobs_rows_are_fetched_only_when_a_worker_takes_it(pool):
    pool, next_begun = pool(1)
    first, second, fetched = job("a", 20), job("b", 10), []
    queue(pool, first, second, fetch=fetched.append)
    _, ending = next_begun()
    assert fetched == [first]
    ending.put(None)
    next_begun()
    assert fetched == [first, second]


def test_after_an_error_the_jobs_that_wait_with_it_are_never_fetched(pool):
    pool, next_begun = pool(1)
    jobs, fetched = [job("a", 30), job("b", 20), job("c", 10)], []

    def fetch(job):
        fetched.append(job.model)
        if job.model == "a":
            raise MemoryError("too many rows")

    queue(pool, *jobs, fetch=fetch)
    _, ending = next_begun()
    assert pool.wait_for(jobs) == "Cannot read the input of a: too many rows"
    queue(pool, job("d", 1), fetch=fetch)
    ending.put(None)
    next_begun()
    assert fetched == ["a", "b", "d"]
