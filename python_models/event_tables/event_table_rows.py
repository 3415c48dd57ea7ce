from spotkick.event_tables import read_event_tables
from spotkick.warehouse.folder import warehouse_of


def model(dbt, session):
    files = dbt.ref("spotkick", "stg_event_table_files").to_arrow_table()
    return read_event_tables(files, warehouse_of(session).cache / "event_tables")
