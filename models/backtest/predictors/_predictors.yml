# Each has the columns of int_backtest_predictions, so a new predictor is one more in that union.
models:
  - name: int_predicted_by_models
    description: What each model's `predict` gave, under its task and predictor.
  - name: int_predicted_by_rates
    description: Goals, wrong ways, placements and heights, from the counts as of each kick's day.
  - name: int_predicted_takers_by_rates
    description: Who steps up, from the counts as of each kick's day.
  - name: int_predicted_shootouts
    description: Whether the side that kicks first wins, from the predicted goals.
