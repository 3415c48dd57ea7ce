# Each has a row a held-out case and event, with the chance that the model's `predict` gave it.
models:
  - name: predicted_by_conversion
    description: Goals.
  - name: predicted_by_original_conversion
    description: Goals, by the original form, which has no terms.
  - name: predicted_by_wrong_way
    description: Dives the wrong way.
  - name: predicted_by_placement
    description: Shots to each zone.
  - name: predicted_by_height
    description: Low shots.
  - name: predicted_by_choice
    description: Each candidate's taking the kick.
  - name: predicted_by_selection
    description: The same, with no regard to who else was on the pitch.
