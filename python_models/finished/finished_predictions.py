from spotkick.build.fits.collecting import finished_predictions


def model(dbt, session):
    return finished_predictions(dbt.ref("spotkick", "int_queued_predictions"))
