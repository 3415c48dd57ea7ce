from spotkick.build.fits.queueing import fit_each


def model(dbt, session):
    return fit_each(
        "conversion",
        dbt.ref("spotkick", "int_fit_settings"),
        kicks=dbt.ref("spotkick", "int_conversion_kicks"),
        footballers=dbt.ref("spotkick", "int_footballers"),
        training=dbt.ref("spotkick", "int_training_standings"),
    )
