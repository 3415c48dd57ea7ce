from spotkick.read.sheets import read_player_facts


def model(dbt, session):
    return read_player_facts(dbt.config.meta_get("data_folder"))
