"""Priors as values: each can become a PyMC variable, and knows its own mean and spread."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp, expm1, log, pi, sqrt
from typing import Any

import pymc as pm


@dataclass
class Prior:
    mean: float
    sd: float
    family: str  # of PyMC's distributions
    arguments: dict[str, float]
    dims: str | None = None

    def variable(self, name: str, **options: Any) -> Any:
        return getattr(pm, self.family)(name, **self.arguments, dims=self.dims, **options)


type Priors = Mapping[str, Prior]


class Normal(Prior):
    def __init__(self, mean: float, sd: float, dims: str | None = None) -> None:
        super().__init__(mean, sd, "Normal", {"mu": mean, "sigma": sd}, dims)


class Gamma(Prior):
    def __init__(self, mean: float, sd: float) -> None:
        super().__init__(mean, sd, "Gamma", {"mu": mean, "sigma": sd})


class Exponential(Prior):
    def __init__(self, mean: float) -> None:
        super().__init__(mean, mean, "Exponential", {"scale": mean})


class LogNormal(Prior):
    def __init__(self, median: float, log_sd: float, dims: str | None = None) -> None:
        mean = median * exp(log_sd**2 / 2)
        sd = mean * sqrt(expm1(log_sd**2))
        super().__init__(mean, sd, "LogNormal", {"mu": log(median), "sigma": log_sd}, dims)


class Rate(Prior):
    """A Beta prior, stated as a rate and the number of kicks it is worth."""

    def __init__(self, mean: float, kicks: float) -> None:
        sd = sqrt(mean * (1 - mean) / (kicks + 1))
        super().__init__(mean, sd, "Beta", {"alpha": mean * kicks, "beta": (1 - mean) * kicks})


class Correlation(Prior):
    """LKJ(eta) for two variables, which is Beta(eta, eta) stretched over -1 to 1."""

    def __init__(self, eta: float) -> None:
        super().__init__(0, 1 / sqrt(2 * eta + 1), "Beta", {"alpha": eta, "beta": eta})

    def variable(self, name: str, **options: Any) -> Any:
        return pm.Deterministic(name, 2 * super().variable(f"{name}_unit", **options) - 1)


class Parameters(dict[str, Any]):
    """Each prior's random variable by name, added to the open PyMC model when first used."""

    def __init__(self, priors: Priors) -> None:
        self.priors = priors

    def __missing__(self, name: str) -> Any:
        return self.add(name)

    def add(self, name: str, **options: Any) -> Any:
        """For a variable that needs more of PyMC's options, such as a transform."""
        self[name] = self.priors[name].variable(name, **options)
        return self[name]


# brms's defaults, which the original fits used.
VAGUE_INTERCEPT = Prior(0, 2.5 * sqrt(3), "StudentT", {"nu": 3, "mu": 0, "sigma": 2.5})
VAGUE_SD = Prior(
    2.5 * 2 * sqrt(3) / pi, 2.5 * sqrt(3 - 12 / pi**2), "HalfStudentT", {"nu": 3, "sigma": 2.5}
)
VAGUE_CONCENTRATION = Gamma(1, 10)  # shape 0.01, rate 0.01
# brms leaves coefficients flat, but a term with no data needs a proper prior.
VAGUE_TERM = Normal(0, 5)
