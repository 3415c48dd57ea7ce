models:
  - name: competition_rankings
    description: >-
      A row a competition, hardest to score in first. Its kicks are set against other competitions' of the
      same type and five years, so one that holds only shootouts is not hard for that. It does not allow for
      who played. The kicks are those of `what_matters`, and a competition with none like its own has no row.
    columns:
      - {name: population, data_type: varchar, description: '{{ doc("spotkick", "population") }}'}
      - {name: competition, data_type: varchar, description: '{{ doc("spotkick", "competition") }}'}
      - {name: rank, data_type: integer, description: Place by `difference`. 1 is the hardest to score in.}
      - name: difference
        data_type: double
        description: >-
          `observed_rate` less `expected_rate`, pulled towards zero by as much as luck could explain.
      - {name: lower, data_type: double, description: The lower end of the 95% interval of `difference`.}
      - {name: upper, data_type: double, description: The upper end.}
      - name: verdict
        data_type: varchar
        description: "`harder` or `easier` where the interval leaves out zero, else `no clear difference`."
      - {name: n_in_play, data_type: integer, description: Its kicks in play that were compared.}
      - {name: n_in_shootouts, data_type: integer, description: Its shootout kicks that were compared.}
      - {name: observed_rate, data_type: double, description: The share of both that was scored.}
      - {name: expected_rate, data_type: double, description: The share that such kicks score in other competitions.}
      - {name: seasons_held, data_type: varchar, description: The first and last seasons of those kicks.}
