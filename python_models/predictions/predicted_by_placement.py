from spotkick.fitting.run import predict_each


def model(dbt, session):
    return predict_each(
        "placement",
        dbt.ref("int_fit_settings"),
        held_out=dbt.ref("int_held_out_placements"),
        counts=dbt.ref("int_placement_counts"),
    )
