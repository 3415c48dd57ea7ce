from spotkick.identity.tables import identify


def model(dbt, session):
    return identify(
        sources=dbt.ref("spotkick", "int_sources"),
        rows=dbt.ref("spotkick", "int_rows"),
        mentions=dbt.ref("spotkick", "int_player_mentions"),
        countries=dbt.ref("spotkick", "countries"),
        rules=dbt.ref("spotkick", "stg_sheets__player_links"),
        listed=dbt.ref("spotkick", "int_given_players"),
    )
