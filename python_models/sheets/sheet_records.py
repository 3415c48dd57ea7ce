from spotkick.files.warehouse import warehouse_of
from spotkick.read.sheets import read_sheets


def model(dbt, session):
    return read_sheets(dbt.config.meta_get("data_folder"), warehouse_of(session).cache / "sheets")
