from spotkick.build.fits.collecting import finished_fits


def model(dbt, session):
    inputs = {"training": {"kicks": dbt.ref("spotkick", "int_training_outcomes")}}
    return finished_fits(dbt.ref("spotkick", "int_fit_settings"), inputs)
