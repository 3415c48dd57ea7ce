from spotkick.build.fits.collecting import finished_predictions
from spotkick.build.fits.queueing import predict_each


def model(dbt, session):
    queued = predict_each(
        "selection",
        dbt.ref("spotkick", "int_fit_settings"),
        held_out=dbt.ref("spotkick", "int_held_out_candidates"),
        kicks=dbt.ref("spotkick", "int_lineup_kicks"),
        opportunities=dbt.ref("spotkick", "int_selection_opportunities"),
    )
    return finished_predictions(session.from_arrow(queued))
