models:
  - name: expectation_results
    description: A row a Great Expectations result, on each source's own rows before any merging.
    config:
      meta:
        data_folder: "{{ env_var('SPOTKICK_DATA', '') or 'data' }}"
