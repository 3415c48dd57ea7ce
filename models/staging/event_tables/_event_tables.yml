models:
  - name: stg_event_table_files
    description: A row a CSV or Parquet file of events, with the codes that its reader must keep.
  - name: stg_event_tables__matches
    description: A row a match in a table, in the shape of those in JSON and XML files.
