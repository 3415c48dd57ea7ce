from spotkick.build.fits.queueing import fit_each


def model(dbt, session):
    return fit_each(
        "dive",
        dbt.ref("spotkick", "int_fit_settings"),
        stops=dbt.ref("spotkick", "int_dive_stops"),
        dives=dbt.ref("spotkick", "int_dive_counts"),
        aims=dbt.ref("spotkick", "int_aim_outcomes"),
        training=dbt.ref("spotkick", "int_training_habits").filter("habit = 'dive'"),
    )
