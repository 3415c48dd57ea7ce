from spotkick.build.fits.collecting import finished_predictions


def model(dbt, session):
    settings = dbt.ref("spotkick", "int_fit_settings").project(
        "* replace (false as kick_type_term)"
    )
    inputs = {
        "kicks": dbt.ref("spotkick", "int_conversion_kicks"),
        "held_out": dbt.ref("spotkick", "int_held_out_goals"),
    }
    # Both forms keep their fits in the same folders, so they take turns.
    dbt.ref("spotkick", "finished_predictions")
    return finished_predictions(settings, {"conversion": inputs})
