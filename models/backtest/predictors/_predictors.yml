# Each has the columns of int_backtest_predictions, so a new predictor is one more in that union.
models:
  - name: int_predicted_by_rates
    description: Goals, wrong-way dives and placements, from past counts.
  - name: int_predicted_by_skill
    description: Goals and wrong-way dives, from the taker's and the keeper's effects.
  - name: int_predicted_placements
    description: Placements, from the `placement` model.
  - name: int_predicted_takers_by_rates
    description: Who steps up, from past counts.
  - name: int_predicted_takers
    description: Who steps up, from the `choice` and `selection` models.
  - name: int_predicted_shootouts
    description: Whether the side that kicks first wins, from the keepers and the opening takers.
