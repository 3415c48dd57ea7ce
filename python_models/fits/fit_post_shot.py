from spotkick.build.fits.queueing import fit_each


def model(dbt, session):
    return fit_each(
        "post_shot",
        dbt.ref("spotkick", "int_fit_settings"),
        shots=dbt.ref("spotkick", "int_post_shot_shots"),
        points=dbt.ref("spotkick", "int_post_shot_points"),
    )
