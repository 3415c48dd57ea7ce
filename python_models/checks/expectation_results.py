def model(dbt, session):
    from spotkick.checks.gate import run_checks

    kicks, tallies = dbt.ref("spotkick", "stg_kicks"), dbt.ref("spotkick", "int_source_tallies")
    return run_checks(kicks, tallies, session, last_results=str(dbt.this))
