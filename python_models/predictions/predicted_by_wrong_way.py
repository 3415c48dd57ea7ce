from spotkick.build.fits.queueing import predict_each


def model(dbt, session):
    return predict_each(
        "wrong_way",
        dbt.ref("spotkick", "int_fit_settings"),
        held_out=dbt.ref("spotkick", "int_held_out_wrong_ways"),
        kicks=dbt.ref("spotkick", "int_wrong_way_kicks"),
    )
