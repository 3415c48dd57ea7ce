club:
  target: dev
  outputs:
    dev:
      type: duckdb
      path: "{{ env_var('CLUB_DATABASE', 'warehouse/club.duckdb') }}"
      threads: 4
      plugins:
        - module: spotkick.warehouse.plugin
