from spotkick.build.fits.collecting import finished_predictions


def model(dbt, session):
    inputs = {
        "kicks": dbt.ref("spotkick", "int_lineup_kicks"),
        "opportunities": dbt.ref("spotkick", "int_selection_opportunities"),
        "held_out": dbt.ref("spotkick", "int_held_out_candidates"),
    }
    return finished_predictions(dbt.ref("spotkick", "int_fit_settings"), {"selection": inputs})
