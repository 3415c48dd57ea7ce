# Each queues its jobs and waits for the worker processes, while dbt's other threads run SQL.
models:
  - name: finished_fits
    description: A row a fit, with the Parquet file of its results, whose other columns are empty here.
  - name: finished_predictions
    description: A row a model, held-out case and event, with the chance that its `predict` gave.
