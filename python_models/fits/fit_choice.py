from spotkick.fitting.run import fit_each


def model(dbt, session):
    return fit_each(
        "choice",
        dbt.ref("int_fit_settings"),
        kicks=dbt.ref("int_lineup_kicks"),
        candidates=dbt.ref("int_choice_candidates"),
    )
