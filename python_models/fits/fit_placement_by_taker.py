from spotkick.fitting.run import fit_each


def model(dbt, session):
    return fit_each(
        "placement_by_taker",
        dbt.ref("int_fit_settings"),
        counts=dbt.ref("int_placement_counts"),
    )
