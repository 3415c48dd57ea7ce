from spotkick.build.fits.queueing import predict_each


def model(dbt, session):
    return predict_each(
        "conversion",
        dbt.ref("spotkick", "int_fit_settings"),
        held_out=dbt.ref("spotkick", "int_held_out_goals"),
        kicks=dbt.ref("spotkick", "int_conversion_kicks"),
    )
