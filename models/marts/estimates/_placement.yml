models:
  - name: placement_preferences
    description: >-
      A row a taker, with where his next kick is likely to go (`placement`) and how far he departs
      from the rest (`placement_by_taker`).
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: player_id
        data_type: varchar
        description: '{{ doc("spotkick", "player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("spotkick", "player_name") }}'
      - name: foot
        data_type: varchar
        description: His usual foot.
      - name: n_kicks
        data_type: integer
        description: Kicks with a known zone and foot.
      - name: n_dominant
        data_type: integer
        description: "Those to his dominant side: left for a right-footer."
      - name: n_non_dominant
        data_type: integer
        description: Those to the other side.
      - name: n_centre
        data_type: integer
        description: Those to the centre.
      - name: prob_dominant
        data_type: double
        description: "The chance that his next goes to his dominant side: left for a right-footer."
      - name: prob_dominant_lower
        data_type: double
        description: The lower end of the 95% interval of `prob_dominant`.
      - name: prob_dominant_upper
        data_type: double
        description: The upper end of the 95% interval of `prob_dominant`.
      - name: prob_non_dominant
        data_type: double
        description: The chance that his next goes to the other side.
      - name: prob_non_dominant_lower
        data_type: double
        description: The lower end of the 95% interval of `prob_non_dominant`.
      - name: prob_non_dominant_upper
        data_type: double
        description: The upper end of the 95% interval of `prob_non_dominant`.
      - name: prob_centre
        data_type: double
        description: The chance that his next goes to the centre.
      - name: prob_centre_lower
        data_type: double
        description: The lower end of the 95% interval of `prob_centre`.
      - name: prob_centre_upper
        data_type: double
        description: The upper end of the 95% interval of `prob_centre`.
      - name: own_record_weight
        data_type: double
        description: >-
          The share of the estimate that comes from his own kicks, the rest being the global split.
      - name: non_dominant_offset
        data_type: double
        description: >-
          His posterior mean offset on the log-odds of the other side against the dominant one.
      - name: centre_offset
        data_type: double
        description: The same for the centre.
      - name: idiosyncrasy
        data_type: double
        description: The length of those two offsets as a vector. NULL with no match kick.
      - name: idiosyncrasy_rank
        data_type: integer
        description: 1 is the most idiosyncratic taker.
      - name: rescaled_dominant
        data_type: double
        description: >-
          `n_dominant` as the reference source would have drawn the zones, in expectation, with
          training kicks at their worth. His chances follow from these three counts.
      - name: rescaled_non_dominant
        data_type: double
        description: The same for `n_non_dominant`.
      - name: rescaled_centre
        data_type: double
        description: The same for `n_centre`.
      - name: training_weight
        data_type: double
        description: The part of `own_record_weight` that comes from training.

  - name: placement_split
    description: >-
      A row a population, with where its takers put the ball (`placement`).
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: kicks_to_outweigh_split
        data_type: double
        description: >-
          The kicks until a taker's own record counts for more than the global split, unless it is
          very one-sided: the median of phi.
      - name: kicks_to_outweigh_split_lower
        data_type: double
        description: The lower end of the 95% interval of `kicks_to_outweigh_split`.
      - name: kicks_to_outweigh_split_upper
        data_type: double
        description: The upper end of the 95% interval of `kicks_to_outweigh_split`.
      - name: is_mostly_assumed
        data_type: boolean
        description: >-
          True when these kicks hardly change the prior on phi, so that it is mostly assumed, by
          default from men's data.
      - name: prob_dominant
        data_type: double
        description: >-
          The chance that a taker with no record goes to his dominant side: left for a right-footer.
      - name: prob_dominant_lower
        data_type: double
        description: The lower end of the 95% interval of `prob_dominant`.
      - name: prob_dominant_upper
        data_type: double
        description: The upper end of the 95% interval of `prob_dominant`.
      - name: prob_non_dominant
        data_type: double
        description: The chance that a taker with no record goes to the other side.
      - name: prob_non_dominant_lower
        data_type: double
        description: The lower end of the 95% interval of `prob_non_dominant`.
      - name: prob_non_dominant_upper
        data_type: double
        description: The upper end of the 95% interval of `prob_non_dominant`.
      - name: prob_centre
        data_type: double
        description: The chance that a taker with no record goes to the centre.
      - name: prob_centre_lower
        data_type: double
        description: The lower end of the 95% interval of `prob_centre`.
      - name: prob_centre_upper
        data_type: double
        description: The upper end of the 95% interval of `prob_centre`.
      - name: n_kicks
        data_type: integer
        description: Kicks fitted.
      - name: reference_source
        data_type: varchar
        description: The source whose idea of the centre these figures use.

  - name: keeper_dive_habits
    description: >-
      A row a keeper, taker's foot and zone, with how often he dives there (`dive`).
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: player_id
        data_type: varchar
        description: '{{ doc("spotkick", "player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("spotkick", "player_name") }}'
      - name: foot
        data_type: varchar
        description: The taker's foot.
      - name: dive_zone
        data_type: varchar
        description: "`left`, `centre` or `right`, as the taker sees it."
      - name: n_kicks
        data_type: integer
        description: Kicks faced from this foot with the dive on record.
      - name: n_dives
        data_type: integer
        description: Those where he went to this zone.
      - name: prob_mean
        data_type: double
        description: The chance that he goes there next time.
      - name: prob_lower
        data_type: double
        description: The lower end of the 95% interval of `prob_mean`.
      - name: prob_upper
        data_type: double
        description: The upper end of the 95% interval of `prob_mean`.
      - name: habit_odds
        data_type: double
        description: >-
          How many times likelier his dives against this foot are when each is foretold from his
          earlier ones, than by all keepers' split. Near 1, he has shown no habit of his own.
