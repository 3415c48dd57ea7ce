"""Between dbt and the Bayesian models: one cached fit for each population and fold."""

from spotkick.fitting.run import fit_each

__all__ = ["fit_each"]
