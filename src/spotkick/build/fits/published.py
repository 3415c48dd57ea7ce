"""The fits behind a published file, for a statistician: as ArviZ and PyMC take them."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import arviz as az
import duckdb
import numpy as np
import pandas as pd
import pymc as pm
import xarray as xr
from pymc.backends.arviz import find_observations

from spotkick.bayes.interface import Model, priors_of, pymc_model
from spotkick.bayes.settings import CHAINS
from spotkick.build.fits.stored_fit import StoredFit, model_named
from spotkick.files import archive
from spotkick.files.format import is_outdated
from spotkick.files.warehouse import Warehouse

type Folder = str | os.PathLike | None


def load_fit(model: str, population: str = "men", warehouse: Folder = None) -> xr.DataTree:
    """A fit's chains, sampler statistics and observed data, and under `inputs` its input tables.

    `warehouse` is the warehouse folder: by default SPOTKICK_WAREHOUSE, or else `warehouse`.
    """
    module, stored = _stored(model, population, warehouse)
    built = _built(module, stored)

    def by_chain(variables: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
        return {
            name: x.T.reshape(CHAINS, x.shape[-1] // CHAINS, *x.shape[:-1])
            for name, x in variables.items()
        }

    groups: dict[str, Any] = {
        "posterior": by_chain(stored.posterior.draws),
        "sample_stats": by_chain(stored.statistics),
        "observed_data": find_observations(built),
    }
    dims = {name: list(dims) for name, dims in built.named_vars_to_dims.items()}
    coords: dict[Any, Any] = dict(stored.posterior.problem.coords)
    fit = az.from_dict(groups, coords=coords, dims=dims)
    for name, table in stored.inputs.items():
        fit[f"inputs/{name}"] = table.to_pandas().rename_axis("row").to_xarray()
    return fit


def load_model(model: str, population: str = "men", warehouse: Folder = None) -> pm.Model:
    """The PyMC model of that fit, with the same data and priors."""
    return _built(*_stored(model, population, warehouse))


def predict(
    model: str, rows: pd.DataFrame, population: str = "men", warehouse: Folder = None
) -> xr.DataArray:
    """The chance of each row's event in each draw. The model's `predict` names the columns."""
    module, stored = _stored(model, population, warehouse)
    chances = module.predict({name: rows[name].to_numpy() for name in rows}, stored.posterior)
    return xr.DataArray(
        chances.T.reshape(CHAINS, stored.posterior.n_draws // CHAINS, len(rows)),
        dims=["chain", "draw", "row"],
        coords={"row": rows.index},
    )


def _built(model: Model, stored: StoredFit) -> pm.Model:
    return pymc_model(model, stored.posterior.problem, priors_of(model, stored.settings))


def _stored(model: str, population: str, folder: Folder) -> tuple[Model, StoredFit]:
    path = Path(folder or os.environ.get("SPOTKICK_WAREHOUSE") or "warehouse").expanduser()
    warehouse = Warehouse(path.parent if path.is_file() else path)
    if not warehouse.published.is_file():
        raise FileNotFoundError(f"There is no {warehouse.published}. Run `spotkick build` first.")
    if is_outdated(warehouse.published):
        raise LookupError(f"{warehouse.published} is from an earlier version. Build it again.")
    with duckdb.connect(warehouse.published, read_only=True) as published:
        fits = published.sql("from model_diagnostics").df().set_index(["model", "population"])

    if (model, population) not in fits.index:
        models, populations = (", ".join(names) for names in fits.index.levels)
        raise LookupError(
            f"There is no fit {model!r} of {population!r}. "
            f"The models are {models}; the populations are {populations}."
        )
    found = fits.loc[model, population]
    if found["status"] == "failed":
        raise LookupError(found["reason"])
    if found["status"] != "converged":
        raise LookupError(f"{model} ({population}) was skipped. {found['reason']}")
    file = warehouse.draws_file(model, population, "all", found["fit_id"])
    if not archive.holds(file):
        raise LookupError(f"The draws of {model} ({population}) are not in {file}. Build again.")
    return model_named(model), StoredFit.read(file, model_named(model))
