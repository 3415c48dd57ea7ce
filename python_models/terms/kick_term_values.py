from spotkick.bayes.terms import term_values


def model(dbt, session):
    experience = dbt.ref("spotkick", "player_counts").project("player_id, experience")
    return term_values(dbt.ref("spotkick", "players").join(experience, "player_id").df())
