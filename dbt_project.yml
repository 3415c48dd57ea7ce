name: spotkick
profile: spotkick
require-dbt-version: [">=1.11.0", "<1.12.0"]

model-paths: [models, python_models]
seed-paths: [seeds]
macro-paths: [macros]
analysis-paths: [analyses]
test-paths: [tests/dbt]

flags:
  send_anonymous_usage_stats: false

# Each is described in docs/settings.md and checked in macros/settings.sql.
vars:
  centre_half_width_m: 0.93
  women_competitions: []
  include_training: false
  include_unrecorded_misses: false
  priors: informed
  kick_type_term: true
  draws: 1000
  seed: 2026
  selection_competitions: []
  backtest: true
  backtest_last_season: null

on-run-start: "{{ check_settings() }}"
on-run-end: "{{ publish(results) }}"

seeds:
  spotkick:
    +schema: staging
    # Or a warehouse from before a seed gained a column could not take it.
    +full_refresh: true

# The folders, in the order that the data flows. Schemas `main` and `posterior` are published.
models:
  spotkick:
    +materialized: table
    +schema: intermediate
    staging:
      +schema: staging
    core:
      +schema: main
      +contract: {enforced: true}
      steps: &private
        +schema: intermediate
        +contract: {enforced: false}
    quality:
      +schema: main
      +contract: {enforced: true}
      steps: *private
    fit_inputs:
      +materialized: view
    fits: &sampled
      +post-hook: "{{ stop_on_error() }}"
    predictions: *sampled
    posterior:
      +schema: posterior
      +contract: {enforced: true}
    marts:
      +schema: main
      +contract: {enforced: true}
