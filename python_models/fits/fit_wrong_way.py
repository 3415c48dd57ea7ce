from spotkick.build.fits.queueing import fit_each


def model(dbt, session):
    return fit_each(
        "wrong_way",
        dbt.ref("spotkick", "int_fit_settings"),
        kicks=dbt.ref("spotkick", "int_wrong_way_kicks"),
    )
