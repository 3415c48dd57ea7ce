models:
  - name: stg_data_files
    description: >
      A row a data file, with the reader that takes it. A data file that no reader takes stops the
      build.
  - name: stg_kicks
    description: >
      A row a kick in a source, keyed by source_file and source_row, before sources are merged.
      What a source leaves unsaid of population and kick type is assumed here, and marked.
  - name: stg_on_pitch
    description: A row a player of the kicking side at a kick in a source.
