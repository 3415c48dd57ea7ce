from spotkick.sheets import read_sheets


def model(dbt, session):
    return read_sheets(dbt.config.meta_get("data_folder"))
