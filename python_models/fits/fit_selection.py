from spotkick.build.fits.queueing import fit_each


def model(dbt, session):
    return fit_each(
        "selection",
        dbt.ref("spotkick", "int_fit_settings"),
        kicks=dbt.ref("spotkick", "int_lineup_kicks"),
        opportunities=dbt.ref("spotkick", "int_selection_opportunities"),
    )
