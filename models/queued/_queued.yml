models:
  - name: int_queued_fits
    description: A row a model and population that has kicks to fit.
  - name: int_queued_predictions
    description: A row a model, population and backtest fold.
