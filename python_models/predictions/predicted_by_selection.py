from spotkick.fitting.run import predict_each


def model(dbt, session):
    return predict_each(
        "selection",
        dbt.ref("int_fit_settings"),
        held_out=dbt.ref("int_held_out_candidates"),
        kicks=dbt.ref("int_lineup_kicks"),
        opportunities=dbt.ref("int_selection_opportunities"),
    )
