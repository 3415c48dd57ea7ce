models:
  - name: int_teams
    description: A row for each spelling of a team, with the team that it is and the name shown.
