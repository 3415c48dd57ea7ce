models:
  - name: match_form
    description: >-
      A row a long record of match kicks, with the change in its log-odds. The row with no player is
      that of every shorter record.
