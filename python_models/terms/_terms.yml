models:
  - name: kick_term_values
    description: The rows of `term_values`.
