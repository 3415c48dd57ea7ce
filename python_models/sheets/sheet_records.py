from spotkick.sheets import read_sheets
from spotkick.warehouse.folder import warehouse_of


def model(dbt, session):
    return read_sheets(dbt.config.meta_get("data_folder"), warehouse_of(session).cache / "sheets")
