name: spotkick
profile: spotkick
require-dbt-version: [">=1.11.6", "<1.12.0"]

model-paths: [models, python_models]
seed-paths: [seeds]
macro-paths: [macros]
analysis-paths: [analyses]
test-paths: [tests/dbt]
# dbt's home page is for the whole site, so a host project keeps its own.
docs-paths: [models, "{{ 'docs/dbt' if target.profile_name == 'spotkick' else 'seeds' }}"]

flags:
  send_anonymous_usage_stats: false

on-run-start: "{{ check_settings() }}{{ compile_ahead() }}"
on-run-end: "{{ publish(results) }}"

seeds:
  spotkick:
    +schema: spotkick_staging
    # Or a warehouse from before a seed gained a column could not take it.
    +full_refresh: true

# The folders, in the order that the data flows.
models:
  spotkick:
    +materialized: table
    +schema: spotkick_intermediate
    staging:
      +materialized: replaced_table
      +schema: spotkick_staging
    identity:
      +materialized: replaced_table
    core: &public
      +schema: spotkick
      +contract: {enforced: true}
      +meta: {spotkick_publish: true}
      steps: &private
        +materialized: replaced_table
        +schema: spotkick_intermediate
        +contract: {enforced: false}
        +meta: {spotkick_publish: false}
    quality: *public
    fit_inputs:
      +materialized: replaced_table
    finished:
      +post-hook: "{{ stop_on_error() }}"
    posterior:
      +schema: spotkick_posterior
      +contract: {enforced: true}
      +meta: {spotkick_publish: posterior}
      effect_draws:
        # The bulk of the draws go straight from cache/ to the published file. A host project's
        # database must not depend on that folder.
        +materialized: "{{ 'view' if target.profile_name == 'spotkick' else 'table' }}"
      steps: *private
    backtest:
      +materialized: replaced_table
    marts:
      +schema: spotkick
      +contract: {enforced: true}
      +meta: {spotkick_publish: true}
      training:
        steps: *private
      changes:
        steps: *private
    functions:
      +schema: spotkick
