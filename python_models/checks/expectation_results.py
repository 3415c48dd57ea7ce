def model(dbt, session):
    from spotkick.checks.gate import run_checks

    return run_checks(dbt.ref("int_source_kicks"), dbt.ref("int_source_tallies"))
