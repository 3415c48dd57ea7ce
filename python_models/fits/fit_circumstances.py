from spotkick.fitting.run import fit_each


def model(dbt, session):
    return fit_each(
        "circumstances",
        dbt.ref("int_fit_settings"),
        kicks=dbt.ref("int_circumstance_kicks"),
    )
