from spotkick.files.warehouse import warehouse_of
from spotkick.read.data_folder import list_data_files


def model(dbt, session):
    return list_data_files(warehouse_of(session))
