from spotkick.bayes.models.parts import form


def model(dbt, session):
    return form.summary(dbt.ref("spotkick", "int_match_form_kicks").order("all").df())
