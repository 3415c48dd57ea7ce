from spotkick.fitting.run import predict_each


def model(dbt, session):
    return predict_each(
        "height",
        dbt.ref("int_fit_settings"),
        held_out=dbt.ref("int_held_out_heights"),
        counts=dbt.ref("int_height_counts"),
    )
