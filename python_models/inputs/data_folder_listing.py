from spotkick.data_folder import list_data_files
from spotkick.warehouse.folder import warehouse_of


def model(dbt, session):
    return list_data_files(warehouse_of(session))
