"""One run of NUTS, by nutpie, whose draws can be looked at while there are more to come."""

import time
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import nutpie
import pyarrow as pa

from spotkick.bayes.engine.density import Density
from spotkick.bayes.engine.native.callbacks import Chain
from spotkick.bayes.engine.run import Run
from spotkick.bayes.settings import CHAINS

# nutpie's names for the statistics of a transition, and ArviZ's.
STATISTICS = {
    "diverging": "diverging",
    "energy": "energy",
    "logp": "lp",
    "depth": "tree_depth",
    "n_steps": "n_steps",
    "step_size": "step_size",
    "mean_tree_accept": "acceptance_rate",
}
PROGRESS_EVERY_SECONDS = 15
POLL_SECONDS = 0.005


@dataclass(frozen=True)
class Effort:
    warmup: int
    stops: Sequence[int]  # draws a chain, at each look
    thin: int
    target_accept: float
    max_depth: int
    # Follows a standard Normal's orbit exactly, and takes steps only for what differs from it.
    is_exact_normal: bool = False


def sample(
    density: Density, effort: Effort, seed: int, log: Callable[[str], None]
) -> Generator[Run]:
    """The chains as far as each stop. They wait meanwhile, and end when this is closed.

    A chain may run a little past a stop, but those draws are left for the next, so the result does
    not depend on timing.
    """
    with ExitStack() as stack:
        chains = [
            stack.enter_context(closing(_RunningChain(density, effort, int(chain_seed))))
            for chain_seed in np.random.SeedSequence(seed).generate_state(CHAINS)
        ]
        for stop in effort.stops:
            _advance(chains, stop, effort.warmup, log)
            yield _run(density, chains, stop, effort)


class _RunningChain(Chain):
    def __init__(self, density: Density, effort: Effort, seed: int) -> None:
        super().__init__(density, effort.stops[-1] // effort.thin, effort.warmup, effort.thin)
        self._when_ended: pa.RecordBatch | None = None
        self._is_paused = False
        self.sampler: Any = nutpie.sample(
            self.model,
            chains=1,
            tune=effort.warmup,
            draws=effort.stops[-1],
            target_accept=effort.target_accept,
            maxdepth=effort.max_depth,
            exact_normal_trajectory=effort.is_exact_normal,
            seed=seed,
            blocking=False,
            # For a small fit, making ArviZ's form takes as long as sampling.
            return_raw_trace=True,
            progress_bar=False,
        )

    def reaches(self, stop: int) -> bool:
        """Runs for a moment, and pauses once past the stop. Raises the chain's error, if any."""
        if self._when_ended is None and self.n_begun <= stop:
            self._set_paused(False)
            with suppress(TimeoutError):
                self._when_ended = _statistics_in(self.sampler.wait(timeout=POLL_SECONDS))
        if self._when_ended is None and self.n_begun > stop:
            self._set_paused(True)
            return True
        return self._when_ended is not None

    def _set_paused(self, is_paused: bool) -> None:
        """A chain reads one command a draw, so repeated ones would hold up the next."""
        if is_paused != self._is_paused:
            (self.sampler.pause if is_paused else self.sampler.resume)()
            self._is_paused = is_paused

    def statistics(self) -> pa.RecordBatch:
        is_running = self._when_ended is None
        return _statistics_in(self.sampler.inspect()) if is_running else self._when_ended

    def close(self) -> None:
        """Cancels it, and lets go of its rows."""
        del self.sampler, self.model, self.recorded


def _statistics_in(trace: Any) -> pa.RecordBatch:
    _, [statistics] = trace.get_arrow_trace()
    return statistics


def _advance(chains: list[_RunningChain], stop: int, warmup: int, log: Callable) -> None:
    behind, last_heard = chains, time.monotonic()
    while behind := [chain for chain in behind if not chain.reaches(stop)]:
        if time.monotonic() - last_heard > PROGRESS_EVERY_SECONDS:
            done = np.mean([warmup + min(chain.n_begun, stop) for chain in chains])
            log(f"{done / (warmup + stop):.0%} of {stop:,} draws a chain")
            last_heard = time.monotonic()


def _run(density: Density, chains: list[_RunningChain], stop: int, effort: Effort) -> Run:
    n_rows = stop // effort.thin
    traces = [chain.statistics().slice(effort.warmup, stop) for chain in chains]
    kept = slice(0, n_rows * effort.thin, effort.thin)
    return Run(
        chains=[chain.recorded[:n_rows] for chain in chains],
        layout=density.layout,
        statistics={
            name: np.concatenate([np.array(trace[own_name])[kept] for trace in traces])
            for own_name, name in STATISTICS.items()
        },
        divergences=sum(int(np.sum(np.array(trace["diverging"]))) for trace in traces),
        n_transitions=CHAINS * stop,
    )
