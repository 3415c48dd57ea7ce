from spotkick.fitting.run import fit_each


def model(dbt, session):
    return fit_each(
        "wrong_way",
        dbt.ref("int_fit_settings"),
        kicks=dbt.ref("int_wrong_way_kicks"),
    )
