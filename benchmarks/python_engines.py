"""The two Python engines of `engines`: python_engines spotkick|plain KICKS.csv SEED DRAWS.csv."""

import sys
from time import perf_counter

import nutpie
import pandas as pd
import pymc as pm

from benchmarks.engines import CHAINS, PARAMETERS
from spotkick.bayes.fit import fit
from spotkick.bayes.models import conversion
from spotkick.bayes.settings import Settings


def spotkick(kicks: pd.DataFrame, seed: int) -> pd.DataFrame:
    problem = conversion.prepare(kicks.sort_values(list(kicks)).assign(kick_type="in_play"))
    original_form = Settings("vague", draws=1000, seed=seed, kick_type_term=False)
    result = fit(conversion, problem, original_form, print)
    draws = pd.DataFrame({name: result.posterior[name] for name in PARAMETERS})
    return draws.assign(seconds=result.seconds)


def plain(kicks: pd.DataFrame, seed: int) -> pd.DataFrame:
    """The model as a PyMC user would write it: non-centred, with nutpie's defaults."""
    with pm.Model() as model:
        log_odds = pm.StudentT("intercept", nu=3, mu=0, sigma=2.5)
        for role in ("taker", "keeper"):
            index, players = pd.factorize(kicks[f"{role}_id"])
            sd = pm.HalfStudentT(f"{role}_sd", nu=3, sigma=2.5)
            log_odds += (sd * pm.Normal(f"{role}_z", shape=len(players)))[index]
        pm.Bernoulli("success", logit_p=log_odds, observed=kicks["success"].to_numpy())
    compiled = nutpie.compile_pymc_model(model)
    started = perf_counter()
    trace = nutpie.sample(compiled, chains=CHAINS, seed=seed, progress_bar=False, save_warmup=False)
    seconds = perf_counter() - started
    draws = pd.DataFrame({name: trace.posterior[name].to_numpy().ravel() for name in PARAMETERS})
    return draws.assign(seconds=seconds)


if __name__ == "__main__":
    engine, kicks_file, seed, draws_file = sys.argv[1:]
    run = {"spotkick": spotkick, "plain": plain}[engine]
    run(pd.read_csv(kicks_file), int(seed)).to_csv(draws_file, index=False)
