from spotkick.fitting.run import fit_each


def model(dbt, session):
    return fit_each(
        "dive",
        dbt.ref("int_fit_settings"),
        stops=dbt.ref("int_dive_stops"),
        dives=dbt.ref("int_dive_counts"),
        aims=dbt.ref("int_aim_outcomes"),
    )
