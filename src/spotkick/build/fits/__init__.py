"""Between dbt and the Bayesian models: cached fits for each population and fold."""
