from spotkick.fitting.run import fit_each


def model(dbt, session):
    return fit_each(
        "selection",
        dbt.ref("int_fit_settings"),
        kicks=dbt.ref("int_lineup_kicks"),
        opportunities=dbt.ref("int_selection_opportunities"),
    )
