# The gate: a Great Expectations suite on each source's own rows, before sources are merged.
# An expectations.yml in the data folder, in this form, is run with it. See docs/data-checks.md.
name: spotkick
expectations:
  # A source with left and right swapped, or with other units.
  - type: expect_column_values_to_be_in_set
    description: A keeper who saves has dived to the shot's side.
    kwargs:
      column: is_dive_on_shot_side
      value_set: [true]
      mostly: 0.5
      row_condition: outcome == "saved" and dive_zone.notnull() and shot_zone.notnull()
    notes: >-
      The dive or the shot side looks flipped: left and right must be the taker's. For a sheet, put
      `viewpoint: {dive_zone: keeper}` (or shot_zone) in its mapping file.
    meta:
      check: dive_matches_saved_shot
      column_name: dive_zone
      per_source: true
      min_rows: 20
      min_values: 5

  - type: expect_column_values_to_be_in_set
    description: shot_zone and x_m are on the same side.
    kwargs:
      column: is_zone_on_side_of_x
      value_set: [true]
      mostly: 0.5
      row_condition: x_m.notnull()
    notes: "One of the two looks flipped: x_m is negative to the taker's left."
    meta:
      check: zone_matches_coordinates
      column_name: shot_zone
      per_source: true
      min_rows: 20
      min_values: 5

  - type: expect_column_values_to_be_in_set
    description: A goal is inside the frame.
    kwargs:
      column: is_inside_frame
      value_set: [true]
      mostly: 0.8
      row_condition: outcome == "goal"
    notes: x_m must be metres from the goal's middle, and z_m metres from the ground.
    meta:
      check: goals_are_inside_the_frame
      column_name: x_m
      per_source: true
      min_values: 20

  - type: expect_column_values_to_be_in_set
    description: A kick to a side goes to the taker's dominant side.
    severity: warning
    kwargs:
      column: is_to_dominant_side
      value_set: [true]
      mostly: 0.48
      row_condition: foot.notnull() and shot_zone.notnull()
    notes: Takers favour that side, so the shot side or the foot may be flipped.
    meta:
      check: dominant_side_is_favoured
      column_name: shot_zone
      per_source: true
      min_rows: 400
      min_values: 5

  # A wayward kick can end anywhere across the pitch.
  - type: expect_column_values_to_be_between
    description: x_m must be from -40 to 40.
    kwargs: {column: x_m, min_value: -40, max_value: 40}
    meta: {check: value_is_in_range}

  - type: expect_column_values_to_be_between
    description: z_m must be from 0 to 20.
    kwargs: {column: z_m, min_value: 0, max_value: 20}
    meta: {check: value_is_in_range}

  - type: expect_column_values_to_be_between
    description: minute must be from 0 to 150.
    severity: warning
    kwargs: {column: minute, min_value: 0, max_value: 150}
    meta: {check: value_is_in_range}

  # The penalty kick dates from 1891.
  - type: expect_column_values_to_be_between
    description: season_year must be from 1891 to 2100.
    severity: warning
    kwargs: {column: season_year, min_value: 1891, max_value: 2100}
    meta: {check: value_is_in_range}

  # The readers have put each source's words into ours, so these guard against a faulty reader.
  - type: expect_column_values_to_be_in_set
    description: population must be men or women.
    kwargs: {column: population, value_set: [men, women]}
    meta: {check: value_is_known}

  - type: expect_column_values_to_be_in_set
    description: kick_type must be in_play, shootout or training.
    kwargs: {column: kick_type, value_set: [in_play, shootout, training]}
    meta: {check: value_is_known}

  - type: expect_column_values_to_be_in_set
    description: outcome must be goal, saved, post, off_target, missed or retaken.
    kwargs: {column: outcome, value_set: [goal, saved, post, off_target, missed, retaken]}
    meta: {check: value_is_known}

  - type: expect_column_values_to_be_in_set
    description: foot must be left or right.
    kwargs: {column: foot, value_set: [left, right]}
    meta: {check: value_is_known}

  - type: expect_column_values_to_be_in_set
    description: shot_zone must be left, centre or right.
    kwargs: {column: shot_zone, value_set: [left, centre, right]}
    meta: {check: value_is_known}

  - type: expect_column_values_to_be_in_set
    description: dive_zone must be left, centre or right.
    kwargs: {column: dive_zone, value_set: [left, centre, right]}
    meta: {check: value_is_known}
