models:
  - name: data_folder_listing
    description: A row a file in the data folder, with a stamp that changes when the file does.
    config:
      schema: spotkick_staging
