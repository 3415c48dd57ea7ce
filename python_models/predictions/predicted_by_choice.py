from spotkick.fitting.run import predict_each


def model(dbt, session):
    return predict_each(
        "choice",
        dbt.ref("int_fit_settings"),
        held_out=dbt.ref("int_held_out_candidates"),
        candidates=dbt.ref("int_choice_candidates"),
    )
