from spotkick.read.sheets import read_player_links


def model(dbt, session):
    return read_player_links(dbt.config.meta_get("data_folder"))
