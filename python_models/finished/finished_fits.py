from spotkick.build.fits.collecting import finished_fits


def model(dbt, session):
    in_training = dbt.ref("spotkick", "int_training_habits")
    inputs = {
        "conversion": {
            "kicks": dbt.ref("spotkick", "int_conversion_kicks"),
            "footballers": dbt.ref("spotkick", "int_footballers"),
            "training": dbt.ref("spotkick", "int_training_standings"),
        },
        "circumstances": {"kicks": dbt.ref("spotkick", "int_circumstance_kicks")},
        "selection": {
            "kicks": dbt.ref("spotkick", "int_lineup_kicks"),
            "opportunities": dbt.ref("spotkick", "int_selection_opportunities"),
        },
        "choice": {"candidates": dbt.ref("spotkick", "int_choice_candidates")},
        "wrong_way": {"kicks": dbt.ref("spotkick", "int_wrong_way_kicks")},
        "placement": {
            "counts": dbt.ref("spotkick", "int_placement_records"),
            "training": in_training.filter("habit = 'placement'"),
        },
        "placement_by_taker": {"counts": dbt.ref("spotkick", "int_placement_counts")},
        "height": {
            "counts": dbt.ref("spotkick", "int_height_records"),
            "training": in_training.filter("habit = 'height'"),
        },
        "post_shot": {
            "shots": dbt.ref("spotkick", "int_post_shot_shots"),
            "points": dbt.ref("spotkick", "int_post_shot_points"),
        },
        "dive": {
            "stops": dbt.ref("spotkick", "int_dive_stops"),
            "dives": dbt.ref("spotkick", "int_dive_counts"),
            "aims": dbt.ref("spotkick", "int_aim_outcomes"),
            "training": in_training.filter("habit = 'dive'"),
        },
    }
    return finished_fits(dbt.ref("spotkick", "int_fit_settings"), inputs)
