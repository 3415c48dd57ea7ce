def model(dbt, session):
    from spotkick.data_folder import list_data_files

    return list_data_files()
