from spotkick.build.fits.collecting import finished_fits


def model(dbt, session):
    return finished_fits(dbt.ref("spotkick", "fit_training"))
