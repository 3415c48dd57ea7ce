database_name: spotkick
# For a Superset of your own, give the whole path: duckdb:////srv/warehouse/spotkick.duckdb
sqlalchemy_uri: duckdb:///spotkick.duckdb
expose_in_sqllab: true
allow_dml: false
allow_ctas: false
allow_cvas: false
allow_file_upload: false
extra:
  allows_virtual_table_explore: true
  engine_params:
    connect_args:
      read_only: true
      # Without this, a query on a read-only database can still read and write other files.
      config: {enable_external_access: false}
uuid: 05d616d8-b538-5e70-8774-e1e43a806f51
version: 1.0.0
