# A club's own dbt project, with spotkick as a package. See docs/ci.md.
name: club
profile: club

flags:
  send_anonymous_usage_stats: false

vars:
  # The club's own, which spotkick leaves alone.
  seed: top
  spotkick:
    priors: informed

models:
  club:
    +materialized: table
