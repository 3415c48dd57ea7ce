from spotkick.fitting.run import fit_each


def model(dbt, session):
    return fit_each(
        "choice",
        dbt.ref("int_fit_settings"),
        candidates=dbt.ref("int_choice_candidates"),
    )
