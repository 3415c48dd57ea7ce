seeds:
  - name: competition_names
    description: >
      One name for each competition that the feeds spell differently. A competition that is not
      listed keeps the name its source gives it.
