from spotkick.build.fits.queueing import fit_each


def model(dbt, session):
    return fit_each(
        "choice",
        dbt.ref("spotkick", "int_fit_settings"),
        candidates=dbt.ref("spotkick", "int_choice_candidates"),
    )
