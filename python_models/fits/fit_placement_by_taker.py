from spotkick.build.fits.queueing import fit_each


def model(dbt, session):
    return fit_each(
        "placement_by_taker",
        dbt.ref("spotkick", "int_fit_settings"),
        counts=dbt.ref("spotkick", "int_placement_counts"),
    )
