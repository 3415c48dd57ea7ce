def model(dbt, session):
    from spotkick.quality.gate import run_checks

    kicks, folder = dbt.ref("spotkick", "int_checked_rows"), dbt.config.meta_get("data_folder")
    return run_checks(kicks, folder, session, last_results=str(dbt.this))
