"""Priors as values: each can become a PyMC variable, and knows its own mean and spread."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp, expm1, log, pi, sqrt
from typing import Any, Protocol

import pymc as pm


class Prior(Protocol):
    @property
    def mean(self) -> float: ...

    @property
    def sd(self) -> float: ...

    def variable(self, name: str, **options: Any) -> Any: ...


type Priors = Mapping[str, Prior]


@dataclass(frozen=True)
class Normal:
    mean: float
    sd: float
    dims: str | None = None

    def variable(self, name: str, **options: Any) -> Any:
        return pm.Normal(name, self.mean, self.sd, dims=self.dims, **options)


@dataclass(frozen=True)
class Gamma:
    mean: float
    sd: float

    def variable(self, name: str, **options: Any) -> Any:
        return pm.Gamma(name, mu=self.mean, sigma=self.sd, **options)


@dataclass(frozen=True)
class Exponential:
    mean: float

    @property
    def sd(self) -> float:
        return self.mean

    def variable(self, name: str, **options: Any) -> Any:
        return pm.Exponential(name, scale=self.mean, **options)


@dataclass(frozen=True)
class LogNormal:
    median: float
    log_sd: float
    dims: str | None = None

    @property
    def mean(self) -> float:
        return self.median * exp(self.log_sd**2 / 2)

    @property
    def sd(self) -> float:
        return self.mean * sqrt(expm1(self.log_sd**2))

    def variable(self, name: str, **options: Any) -> Any:
        return pm.LogNormal(name, log(self.median), self.log_sd, dims=self.dims, **options)


@dataclass(frozen=True)
class Rate:
    """A Beta prior, stated as a rate and the number of kicks it is worth."""

    mean: float
    kicks: float

    @property
    def sd(self) -> float:
        return sqrt(self.mean * (1 - self.mean) / (self.kicks + 1))

    def variable(self, name: str, **options: Any) -> Any:
        return pm.Beta(name, self.mean * self.kicks, (1 - self.mean) * self.kicks, **options)


@dataclass(frozen=True)
class Correlation:
    """LKJ(eta) for two variables, which is Beta(eta, eta) stretched over -1 to 1."""

    eta: float
    mean: float = 0

    @property
    def sd(self) -> float:
        return 1 / sqrt(2 * self.eta + 1)

    def variable(self, name: str, **options: Any) -> Any:
        unit = pm.Beta(f"{name}_unit", self.eta, self.eta, **options)
        return pm.Deterministic(name, 2 * unit - 1)


@dataclass(frozen=True)
class StudentT3:
    scale: float
    mean: float = 0

    @property
    def sd(self) -> float:
        return self.scale * sqrt(3)

    def variable(self, name: str, **options: Any) -> Any:
        return pm.StudentT(name, nu=3, mu=self.mean, sigma=self.scale, **options)


@dataclass(frozen=True)
class HalfStudentT3:
    scale: float

    @property
    def mean(self) -> float:
        return self.scale * 2 * sqrt(3) / pi

    @property
    def sd(self) -> float:
        return sqrt(3 * self.scale**2 - self.mean**2)

    def variable(self, name: str, **options: Any) -> Any:
        return pm.HalfStudentT(name, nu=3, sigma=self.scale, **options)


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
VAGUE_INTERCEPT = StudentT3(2.5)
VAGUE_SD = HalfStudentT3(2.5)
VAGUE_CONCENTRATION = Gamma(1, 10)  # shape 0.01, rate 0.01
# brms leaves coefficients flat, but a term with no data needs a proper prior.
VAGUE_TERM = Normal(0, 5)
