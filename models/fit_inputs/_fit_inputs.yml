# Each fit's input has `population` and `fold`, and a model is fitted once for each pair. The fold
# `all` is the main fit. The others are the backtest's, whose fits leave out `is_held_out`.
models:
  - name: int_fit_settings
    description: One row, of the settings that reach a fit.
    config: {materialized: view}
  - name: int_fit_kicks
    description: A row a kick and fold. `is_scored` marks those whose outcome may be learned from.
  - name: int_conversion_kicks
    description: A row a kick and fold, from matches, where success is a goal.
  - name: int_footballers
    description: A row a player who took a kick or was on the pitch for one, with his experience.
  - name: int_wrong_way_kicks
    description: A row a kick and fold, where success is a dive to another zone than the shot's.
  - name: int_post_shot_shots
    description: A row a shot on target with a foot and coordinates.
  - name: int_post_shot_points
    description: A row a point at which a foot's surface is wanted, be it a grid cell or a shot.
  - name: int_placement_counts
    description: A row a taker, way of drawing zones and fold, with his kicks to each zone.
  - name: int_placement_records
    description: The same, with an empty row for a population that has none.
  - name: int_height_counts
    description: The same for each kick type, with his low kicks and his others.
  - name: int_height_records
    description: The same, with an empty row for a population that has heights only in training.
  - name: int_match_form_kicks
    description: A row a match kick and role, with its day and the log-odds of its kind and era.
  - name: int_lineup_kicks
    description: A row a kick with a lineup, and fold. In a shootout, only each taker's first.
  - name: int_selection_opportunities
    description: A row a player, slot, role and fold, with his chances to kick and those he took.
  - name: int_choice_candidates
    description: >-
      A row a player who could have taken a kick, and fold: its risk set, less those who have
      already kicked in that shootout.
  - name: int_dive_stops
    description: A row a pairing of shot and dive, with the kicks that did not go in.
  - name: int_dive_counts
    description: A row a keeper and taker's foot, with his dives to each zone.
  - name: int_aim_outcomes
    description: A row a kick type and zone, with the kicks and the goals.
  - name: int_circumstance_kicks
    description: A row a kick of int_circumstances, with a centred feature for each question.
