"""What `bayes/engine/native` buys: the demo's fits from cold, by it and by nutpie's public routes.

As a script, it runs one route on the fits in a warehouse folder: routes ROUTE FOLDS WAREHOUSE.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from benchmarks.measure import measure

# `compile_pymc_model` compiles for every fit, so it is spared the backtest's.
RUNS = [("native", "*"), ("from_pyfunc", "*"), ("native", "all"), ("compile_pymc_model", "all")]


def run(warehouse: Path) -> pd.DataFrame:
    rows, log = [], warehouse / "routes.log"
    for route, folds in RUNS:
        with TemporaryDirectory() as compiled:
            command = [sys.executable, "-m", "benchmarks.routes", route, folds, warehouse]
            whole = measure(command, log, PYTENSOR_FLAGS=f"base_compiledir={compiled}")
        n_fits = len(_fits(warehouse, folds))
        print(f"{route}, {n_fits} fits: {whole.seconds:.0f} s", file=sys.stderr)
        rows.append({"route": route, "fits": n_fits, "seconds": round(whole.seconds)})
    return pd.DataFrame(rows)


def _fits(warehouse: Path, folds: str) -> list[Path]:
    return sorted(warehouse.glob(f"cache/fits/*-{folds}/*.draws"))


class _PythonChain:
    """`callbacks.Chain` by `from_pyfunc`, which keeps one compile a model and the kernels."""

    def __init__(self, density, n_rows, warmup, thin):
        from nutpie.compiled_pyfunc import from_pyfunc

        from spotkick.bayes.engine.native.machine_code import describe

        self._state = np.array([0, -warmup, thin])
        self.recorded = np.empty((n_rows, density.at(density.start_mean).recorded.size), np.float32)
        self._data = describe(density.data)
        evaluate, address = density.code.compiled.entry_point, np.array(self._data.ctypes.data)
        state, recorded = self._state, self.recorded

        def logp(point):
            value, gradient, _ = evaluate(point, address)
            return float(value), gradient

        def expand(point):
            row, skipped = divmod(state[1], thin)
            state[1] += 1
            if not skipped and 0 <= row < n_rows:
                recorded[row] = evaluate(point, address)[2]
            return {"dummy": np.zeros(1)}

        def start(seed):
            return np.random.default_rng(seed).normal(density.start_mean, density.start_sd)

        shapes = [np.dtype(float)], [(1,)], ["dummy"]
        self.model = from_pyfunc(
            density.size, lambda: logp, lambda *_: expand, *shapes, make_initial_point_fn=start
        )


def _fit_again(route: str, files: list[Path]) -> None:
    import nutpie

    from spotkick.bayes.engine.native.callbacks import Chain
    from spotkick.bayes.fit import WARMUP, fit
    from spotkick.bayes.interface import priors_of, pymc_model
    from spotkick.build.fits.stored_fit import StoredFit, model_named

    if route == "from_pyfunc":
        Chain.__init__ = _PythonChain.__init__
    for file in files:
        model = model_named(file.parent.name.split("-")[0])
        stored = StoredFit.read(file, model)
        problem, settings = stored.posterior.problem, stored.settings
        if route == "compile_pymc_model":
            built = pymc_model(model, problem, priors_of(model, settings))
            options = {
                "tune": WARMUP,
                "draws": stored.posterior.n_draws // 4,
                "maxdepth": problem.max_depth,
                "progress_bar": False,
            }
            nutpie.sample(nutpie.compile_pymc_model(built), chains=4, seed=1, **options)
        else:
            fit(model, problem, settings, print)


if __name__ == "__main__":
    _fit_again(sys.argv[1], _fits(Path(sys.argv[3]), sys.argv[2]))
