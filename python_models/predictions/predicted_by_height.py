from spotkick.build.fits.queueing import predict_each


def model(dbt, session):
    return predict_each(
        "height",
        dbt.ref("spotkick", "int_fit_settings"),
        held_out=dbt.ref("spotkick", "int_held_out_heights"),
        counts=dbt.ref("spotkick", "int_height_counts"),
    )
