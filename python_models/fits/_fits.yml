# Each fit_ queues its model's fits, and has a row a job. `finished_fits` waits for them.
models:
  - name: fit_conversion
    description: Who scores and who stops.
  - name: fit_wrong_way
    description: Who sends keepers the wrong way, and who reads takers.
  - name: fit_post_shot
    description: The chance that a shot on target goes in, over the goal mouth.
  - name: fit_placement
    description: Each taker's split between his dominant side, the other side and the centre.
  - name: fit_placement_by_taker
    description: Each taker's own offsets from the global split.
  - name: fit_height
    description: How often each taker keeps it low.
  - name: fit_selection
    description: Scoring skill of everyone who was on the pitch, corrected for who gets picked.
  - name: fit_choice
    description: Who steps up, given who else could.
  - name: fit_dive
    description: What a dive and a zone are worth, and each keeper's habits.
  - name: fit_circumstances
    description: What the circumstances of a kick do to its chance, whoever takes and faces it.
  - name: kick_term_values
    description: The rows of `term_values`.
