# Each queues its model's backtest, and has a row a job. `finished_predictions` waits for them.
models:
  - name: predicted_by_conversion
    description: Goals.
  - name: predicted_by_wrong_way
    description: Dives the wrong way.
  - name: predicted_by_placement
    description: Shots to each zone.
  - name: predicted_by_height
    description: Low shots.
  - name: predicted_by_choice
    description: Each candidate's taking the kick.
