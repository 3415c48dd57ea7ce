from spotkick.build.fits.queueing import fit_each


def model(dbt, session):
    return fit_each(
        "placement",
        dbt.ref("spotkick", "int_fit_settings"),
        counts=dbt.ref("spotkick", "int_placement_records"),
        training=dbt.ref("spotkick", "int_training_habits").filter("habit = 'placement'"),
    )
