models:
  - name: team_shootouts
    description: >-
      A row a team and shootout, so two a shootout. It is no team's whole history: a shootout is absent
      unless a source holds its competition and season. `seasons_held` says how far each competition goes.
    columns:
      - {name: population, data_type: varchar, description: '{{ doc("spotkick", "population") }}'}
      - {name: team, data_type: varchar, description: "The side, named as in `kicks`. NULL if no kick says."}
      - {name: opponent, data_type: varchar, description: The other side.}
      - {name: competition, data_type: varchar, description: '{{ doc("spotkick", "competition") }}'}
      - {name: season, data_type: varchar, description: '{{ doc("spotkick", "season") }}'}
      - {name: match_date, data_type: date, description: The day of the match. NULL when no source has it.}
      - {name: won, data_type: boolean, description: Whether the team won. NULL unless `is_complete`.}
      - {name: goals_for, data_type: integer, description: The team's goals in the shootout.}
      - {name: goals_against, data_type: integer, description: The opponent's.}
      - name: kicked_first
        data_type: boolean
        description: Whether the team took the first kick. NULL unless `is_complete`.
      - {name: kicks_for, data_type: integer, description: The team's kicks on record.}
      - {name: kicks_against, data_type: integer, description: The opponent's.}
      - {name: went_to_sudden_death, data_type: boolean, description: Whether a side took a sixth kick.}
      - name: is_complete
        data_type: boolean
        description: Whether the kicks on record make a whole and legal shootout. If not, the score is only theirs.
      - name: seasons_held
        data_type: varchar
        description: >-
          The first and last seasons in which the data holds any team's shootout in this competition, such as
          `1976 to 2020`. Seasons in between may be missing too.
      - {name: season_year, data_type: integer, description: The year in which the season starts.}
      - name: shootout_id
        data_type: varchar
        description: As in `shootouts` and `shootout_win_probabilities`, which have its kicks.
