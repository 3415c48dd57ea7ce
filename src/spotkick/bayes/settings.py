"""The dbt vars that reach a fit."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    priors: str
    draws: int
    seed: int
