from spotkick.build.fits.collecting import finished_predictions


def model(dbt, session):
    inputs = {
        "conversion": {
            "kicks": dbt.ref("spotkick", "int_conversion_kicks"),
            "held_out": dbt.ref("spotkick", "int_held_out_goals"),
        },
        "wrong_way": {
            "kicks": dbt.ref("spotkick", "int_wrong_way_kicks"),
            "held_out": dbt.ref("spotkick", "int_held_out_wrong_ways"),
        },
        "placement": {
            "counts": dbt.ref("spotkick", "int_placement_counts"),
            "held_out": dbt.ref("spotkick", "int_held_out_placements"),
        },
        "height": {
            "counts": dbt.ref("spotkick", "int_height_counts"),
            "held_out": dbt.ref("spotkick", "int_held_out_heights"),
        },
        "choice": {
            "candidates": dbt.ref("spotkick", "int_choice_candidates"),
            "held_out": dbt.ref("spotkick", "int_held_out_candidates"),
        },
    }
    return finished_predictions(dbt.ref("spotkick", "int_fit_settings"), inputs)
