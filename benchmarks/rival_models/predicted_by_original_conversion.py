from spotkick.build.fits.collecting import finished_predictions
from spotkick.build.fits.queueing import predict_each


def model(dbt, session):
    queued = predict_each(
        "conversion",
        dbt.ref("spotkick", "int_fit_settings").project("* replace (false as kick_type_term)"),
        held_out=dbt.ref("spotkick", "int_held_out_goals"),
        kicks=dbt.ref("spotkick", "int_conversion_kicks"),
    )
    # Both forms keep their fits in the same folders, so they take turns.
    dbt.ref("spotkick", "finished_predictions")
    return finished_predictions(session.from_arrow(queued))
