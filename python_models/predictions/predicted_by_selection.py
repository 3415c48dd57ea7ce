from spotkick.fitting.run import predict_each


def model(dbt, session):
    return predict_each(
        "selection",
        dbt.ref("spotkick", "int_fit_settings"),
        held_out=dbt.ref("spotkick", "int_held_out_candidates"),
        kicks=dbt.ref("spotkick", "int_lineup_kicks"),
        opportunities=dbt.ref("spotkick", "int_selection_opportunities"),
    )
