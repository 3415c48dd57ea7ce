from spotkick.fitting.run import fit_each


def model(dbt, session):
    return fit_each(
        "conversion",
        dbt.ref("int_fit_settings"),
        kicks=dbt.ref("int_conversion_kicks"),
        footballers=dbt.ref("int_footballers"),
    )
