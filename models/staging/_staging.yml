models:
  - name: stg_data_files
    description: >
      A row a data file, with the reader that takes it. A data file that no reader takes stops the
      build.
