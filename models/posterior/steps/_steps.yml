models:
  - name: int_fit_results
    description: Every fit as one long table, laid out in src/spotkick/bayes/schema.py.
