from spotkick.files.warehouse import warehouse_of
from spotkick.read.event_tables import read_event_tables


def model(dbt, session):
    files = dbt.ref("spotkick", "stg_event_table_files").to_arrow_table()
    return read_event_tables(files, warehouse_of(session).cache / "event_tables")
