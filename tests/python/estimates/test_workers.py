"""Which job a worker takes next, with stand-ins for the processes."""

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


@pytest.fixture
def pool(monkeypatch):
    """`begun` gives each task as it begins, with the queue that takes its error and ends it."""
    begun = Queue()

    class Process:
        def do(self, task, log):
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
    for queued in jobs:
        pool.queue(queued, print)
    order = []
    for _ in range(4):
        ending.put(None)
        task, ending = next_begun()
        order.append(task.model)
    assert order == ["c", "b", "a", "height"]
    assert pool.wait_for(jobs) is None


def test_large_jobs_take_turns_while_small_ones_pass(pool):
    pool, next_begun = pool(2)
    pool.queue(job("a", workers.LARGE), print)
    _, ending = next_begun()
    pool.queue(job("b", workers.LARGE), print)
    pool.queue(job("c", 10), print)
    assert next_begun()[0].model == "c"
    ending.put(None)
    assert next_begun()[0].model == "b"


def test_a_process_that_dies_is_an_error_and_another_does_the_rest(pool):
    pool, next_begun = pool(1)
    first, second = job("a", 20), job("b", 10)
    pool.queue(first, print)
    pool.queue(second, print)
    next_begun()[1].put(EOFError())
    assert pool.wait_for([first]).startswith("The process that was fitting a died.")
    next_begun()[1].put(None)
    assert pool.wait_for([second]) is None
