from spotkick.build.fits.queueing import predict_each


def model(dbt, session):
    return predict_each(
        "choice",
        dbt.ref("spotkick", "int_fit_settings"),
        held_out=dbt.ref("spotkick", "int_held_out_candidates"),
        candidates=dbt.ref("spotkick", "int_choice_candidates"),
    )
