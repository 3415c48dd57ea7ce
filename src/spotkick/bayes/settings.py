"""The dbt vars that reach a fit."""

from dataclasses import dataclass

CHAINS = 4


@dataclass(frozen=True)
class Settings:
    priors: str
    draws: int
    seed: int
    kick_type_term: bool = True
