models:
  - name: int_backtest_split
    description: >-
      A row a kick that the backtest learns from (`is_past`) or is scored on. A population that
      cannot be split in time has no rows.
