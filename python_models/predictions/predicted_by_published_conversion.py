from spotkick.fitting.run import predict_each


def model(dbt, session):
    return predict_each(
        "conversion",
        dbt.ref("int_fit_settings").project("* replace (false as kick_type_term)"),
        held_out=dbt.ref("int_held_out_goals"),
        kicks=dbt.ref("int_conversion_kicks"),
    )
