"""One run of NUTS, by nutpie."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from time import perf_counter
from typing import Any

import numpy as np
import nutpie
import pyarrow as pa
from threadpoolctl import threadpool_limits

from spotkick.bayes.engine.density import Density
from spotkick.bayes.engine.native.callbacks import chain_model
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


@dataclass(frozen=True)
class Effort:
    warmup: int
    draws: int  # a chain
    thin: int
    target_accept: float
    max_depth: int


@dataclass(frozen=True)
class Run:
    # Both have the draws along the last axis, chains end to end.
    draws: dict[str, np.ndarray]
    statistics: dict[str, np.ndarray]
    divergences: int
    n_transitions: int
    seconds: float


def sample(density: Density, effort: Effort, seed: int, log: Callable[[str], None]) -> Run:
    width = density.at(np.zeros(density.size)).recorded.size
    recorded = np.full((CHAINS, effort.draws // effort.thin, width), np.nan, np.float32)
    models = [chain_model(density, rows, effort.warmup, effort.thin) for rows in recorded]
    seeds = np.random.SeedSequence(seed).generate_state(CHAINS)
    finished = [0] * CHAINS

    def run_chain(chain: int) -> pa.RecordBatch:
        def note_progress(progress: list[nutpie.ChainProgress]) -> None:
            finished[chain] = progress[0].finished_draws

        trace: Any = nutpie.sample(
            models[chain],
            chains=1,
            tune=effort.warmup,
            draws=effort.draws,
            target_accept=effort.target_accept,
            maxdepth=effort.max_depth,
            seed=int(seeds[chain]),
            # For a small fit, making ArviZ's form takes as long as sampling.
            return_raw_trace=True,
            progress_bar=False,
            progress_callback=note_progress,
            progress_rate=1000,
        )
        _, [statistics] = trace.get_arrow_trace()
        return statistics.slice(effort.warmup)

    started = perf_counter()
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(os.cpu_count()) as pool:
        chains = [pool.submit(run_chain, chain) for chain in range(CHAINS)]
        while wait(chains, PROGRESS_EVERY_SECONDS).not_done:
            log(f"{np.mean(finished) / (effort.warmup + effort.draws):.0%} sampled")
    stats = [chain.result() for chain in chains]

    flat = recorded.reshape(-1, width).T
    kept = slice(0, recorded.shape[1] * effort.thin, effort.thin)
    return Run(
        draws={name: flat[place] for name, place in density.layout.items()},
        statistics={
            name: np.concatenate([np.array(chain[own_name])[kept] for chain in stats])
            for own_name, name in STATISTICS.items()
        },
        divergences=sum(int(np.sum(np.array(chain["diverging"]))) for chain in stats),
        n_transitions=CHAINS * effort.draws,
        seconds=perf_counter() - started,
    )
