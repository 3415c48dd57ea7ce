from spotkick.build.fits.queueing import predict_each


def model(dbt, session):
    return predict_each(
        "placement",
        dbt.ref("spotkick", "int_fit_settings"),
        held_out=dbt.ref("spotkick", "int_held_out_placements"),
        counts=dbt.ref("spotkick", "int_placement_counts"),
    )
