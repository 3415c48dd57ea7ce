spotkick:
  target: build
  outputs:
    build:
      type: duckdb
      path: "{{ env_var('SPOTKICK_WAREHOUSE', '') or 'warehouse' }}/build.duckdb"
      # Fits wait for worker processes, and SQL runs meanwhile.
      threads: 6
      config_options:
        autoinstall_known_extensions: false
        # Or DuckDB keeps what it has freed, while the Python models need it.
        allocator_background_threads: true
      plugins:
        - module: spotkick.warehouse.plugin
