models:
  - name: data_folder_listing
    description: A row a file in the data folder, with a digest of its contents.
    config:
      schema: spotkick_staging
