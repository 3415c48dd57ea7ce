from spotkick.build.fits.queueing import fit_each


def model(dbt, session):
    return fit_each(
        "height",
        dbt.ref("spotkick", "int_fit_settings"),
        counts=dbt.ref("spotkick", "int_height_records"),
        training=dbt.ref("spotkick", "int_training_habits").filter("habit = 'height'"),
    )
