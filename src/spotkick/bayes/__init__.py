"""The Bayesian models, and what samples, checks and summarises any of them.

`models/` is what a statistician reads: a module a model, as `interface` describes. `engine/` makes
them quick, and changes no posterior. Nothing here knows dbt or DuckDB.
"""
