from spotkick.fitting.run import fit_each


def model(dbt, session):
    return fit_each(
        "height",
        dbt.ref("int_fit_settings"),
        counts=dbt.ref("int_height_counts"),
    )
