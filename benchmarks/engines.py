"""`conversion` in its original form by three engines, on the same kicks and vague priors.

Each engine runs in a process of its own and writes its draws of the intercept and the two sds,
with its sampling time. One piece of code then judges them all.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

import arviz as az
import pandas as pd

from benchmarks.measure import measure
from spotkick.simulate import PUBLISHED_SIZE, simulate_league

SEEDS = (1, 2, 3)
CHAINS = 4
PARAMETERS = ("intercept", "taker_sd", "keeper_sd")


def write_kicks(folder: Path) -> Path:
    kicks = simulate_league(PUBLISHED_SIZE, seed=1).kicks
    kicks_file = folder / "conversion.csv"
    kicks.assign(success=(kicks["outcome"] == "goal").astype(int)).to_csv(
        kicks_file, columns=["taker_id", "keeper_id", "success"], index=False
    )
    return kicks_file


def run_all(folder: Path, r_command: Sequence[str], n_baseline_seeds: int) -> pd.DataFrame:
    kicks_file = write_kicks(folder)
    commands = {
        "spotkick": [sys.executable, "-m", "benchmarks.python_engines", "spotkick"],
        "plain PyMC": [sys.executable, "-m", "benchmarks.python_engines", "plain"],
    }
    if r_command:
        commands["brms"] = [*r_command, "benchmarks/brms.R"]

    runs = []
    # Seeds on the outside, so that a slow spell of the machine falls on every engine.
    for seed in SEEDS:
        for engine, command in commands.items():
            if engine != "spotkick" and seed not in SEEDS[:n_baseline_seeds]:
                continue
            draws_file = folder / f"{engine}-{seed}.csv"
            whole = measure([*command, kicks_file, str(seed), draws_file], folder / "engine.log")
            figures = {"process_s": round(whole.seconds), "peak_gb": whole.peak_gb()}
            runs.append({"engine": engine, "seed": seed, **figures, **_judge(draws_file)})
    return pd.DataFrame(runs)


def medians(runs: pd.DataFrame) -> pd.DataFrame:
    table = runs.drop(columns="seed").groupby("engine", sort=False).median()
    baseline = table.index[-1]
    table[f"times {baseline}"] = table["ess_a_second"] / table.loc[baseline, "ess_a_second"]
    return table.reset_index()


def _judge(draws_file: Path) -> dict[str, float]:
    draws = pd.read_csv(draws_file)
    seconds = draws["seconds"].iloc[0]
    ess = min(
        float(az.ess(draws[name].to_numpy().reshape(CHAINS, -1), chain_axis=0, draw_axis=1))
        for name in PARAMETERS
    )
    figures = {"sampling_s": seconds, "lowest_ess": round(ess), "ess_a_second": ess / seconds}
    for name in PARAMETERS:
        figures |= {name: draws[name].mean(), f"{name} ±": draws[name].std()}
    return figures
