"""Bayesian models, and the machinery that samples, checks and summarises any of them.

Nothing here knows dbt or DuckDB. `models/` holds one module a model; `interface` says what
such a module provides.
"""
