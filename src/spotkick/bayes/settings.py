"""The dbt vars that reach a fit."""

from dataclasses import dataclass

CHAINS = 4


@dataclass(frozen=True)
class Form:
    """Those that decide which code a model compiles to."""

    priors: str
    kick_type_term: bool = True


@dataclass(frozen=True)
class Settings:
    priors: str
    draws: int
    seed: int
    kick_type_term: bool = True
