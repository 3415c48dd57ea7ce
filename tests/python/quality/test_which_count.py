"""Training kicks, excluded kicks and possible duplicates: where each counts, and what is said."""

import pytest
from support.models import sheet_models

HEADER = "population,kick_type,taker,keeper,outcome,foot,shot_zone,dive_zone"


def rows(population, kick_type, goals, kicks):
    return [
        f"{population},{kick_type},{kick_type} {chr(65 + n % 26) * (3 + n // 26)},Keeper {n},"
        f"{'goal' if n < goals else 'saved'},right,left,right"
        for n in range(kicks)
    ]


def models_of(folder, sheets, mappings=None, **vars):
    (folder / "sheets").mkdir(exist_ok=True)
    for name, lines in sheets.items():
        (folder / "sheets" / f"{name}.csv").write_text("\n".join([HEADER, *lines]))
    for name, text in (mappings or {}).items():
        (folder / "sheets" / f"{name}.yml").write_text(text)
    return sheet_models(folder, **vars)


def notices(models):
    return "\n".join(line for (line,) in models.query("select notice from int_notices"))


def fitted(models):
    return models.query("""
        select population, kick_type, count(*)
        from int_conversion_kicks where taker_id is not null group by all order by all
    """)


MATCHES = rows("men", "in_play", 4, 5)
# The men have match kicks too, and the women have only trained.
CLUB = {"club": MATCHES + rows("men", "training", 5, 7) + rows("women", "training", 6, 9)}


def totals(models, sql):
    return dict(models.query(f"select population, {sql} group by all"))


def test_training_counts_for_its_players_but_describes_no_match(tmp_path):
    club = models_of(tmp_path, CLUB)
    assert totals(club, "sum(n_taken) from player_counts") == {"men": 12, "women": 9}
    assert totals(club, "count(*) from int_training_outcomes") == {"men": 7, "women": 9}
    for sql in ["sum(n_kicks) from shot_dive_scoring", "count(*) from int_wrong_way_kicks"]:
        assert totals(club, sql) == {"men": 5, "women": 9}
    assert dict(club.query("select population, is_from_training from int_populations")) == {
        "men": False,
        "women": True,
    }
    assert "The women are ranked on 9 training kicks" in notices(club)
    assert "Left out" not in notices(club)


def test_a_setting_leaves_training_out_where_there_are_matches(tmp_path):
    club = models_of(tmp_path, CLUB, include_training=False)
    assert totals(club, "sum(n_taken) from player_counts") == {"men": 5, "women": 9}
    assert totals(club, "count(*) from int_training_outcomes") == {"women": 9}
    assert "`include_training` is false: 7 training kicks" in notices(club)


def test_training_changes_no_row_that_a_match_fit_learns_from(tmp_path):
    def learned(sheets):
        models = models_of(tmp_path, sheets)
        inputs = [
            *("conversion_kicks", "wrong_way_kicks", "placement_records", "height_counts"),
            *(
                "dive_counts",
                "dive_stops",
                "aim_outcomes",
                "circumstance_kicks",
                "match_form_kicks",
            ),
        ]
        return [models.query(f"from int_{x} where population = 'men' order by all") for x in inputs]

    assert learned({"club": MATCHES}) == learned(CLUB)


def test_a_long_log_levels_experience_within_the_squad_and_nowhere_else(tmp_path):
    def kicks(kick_type, taker, n):
        return [f"men,{kick_type},{taker},,{'goal' if k % 4 else 'saved'},,," for k in range(n)]

    lines = kicks("in_play", "Anvil", 5) + kicks("in_play", "Rival", 5)
    lines += kicks("training", "Anvil", 90) + kicks("training", "Bobbin", 90)
    found = models_of(tmp_path, {"club": lines}).query(
        "select player_name, experience from player_counts"
    )
    # Five kicks give 0.7. The squad's mean is 0.35, and training is 90 of 120, or 115, kicks.
    expected = {"Rival": 0.7, "Anvil": 0.7 - 0.35 * 90 / 120, "Bobbin": 0.35 * 90 / 115}
    assert dict(found) == pytest.approx(expected)


def test_training_stands_in_for_excluded_match_kicks_until_they_are_admitted(tmp_path):
    sheets = {"club": rows("men", "in_play", 45, 45) + rows("men", "training", 6, 9)}
    models = models_of(tmp_path, sheets)
    assert fitted(models) == []
    assert "The men are ranked on 9 training kicks" in notices(models)
    assert "45 kicks in sheets/club.csv" in notices(models)
    assert "put `complete: true` in sheets/club.yml" in notices(models)

    by_setting = models_of(tmp_path, sheets, include_unrecorded_misses=True)
    by_mapping = models_of(tmp_path, sheets, {"club": "complete: true"})
    for admitted in (by_setting, by_mapping):
        assert fitted(admitted) == [("men", "in_play", 45)]
        assert "unrecorded_misses" not in notices(admitted)


def test_a_population_with_every_kick_excluded_is_told_why(tmp_path):
    models = models_of(tmp_path, {"saves": rows("men", "in_play", 5, 40)})
    assert fitted(models) == []
    assert "The men cannot be ranked" in notices(models)
    [(detail,)] = models.query("select detail from data_issues where issue = 'picked_for_saves'")
    assert "40 kicks, the first here, with 5 goals" in detail
    assert "`complete: true` in sheets/saves.yml" in detail


def test_a_possible_duplicate_counts_nowhere(tmp_path):
    models = models_of(tmp_path, {"club": rows("men", "shootout", 4, 6)})
    models.build("kicks")
    models.connection.execute(
        "update kicks set excluded_reason = 'possible_duplicate' where source_row > 5"
    )
    for sql in [
        "select count(*) from int_fit_kicks",
        "select sum(dominant) from int_placement_counts",
        "select sum(n_taken + n_left_out) from player_counts",
        "select sum(n_kicks + n_excluded) from coverage",
        "select n_kicks from sources",
        "select n_kicks from int_populations",
        "select n_kicks from shot_dive_scoring",
        "select detail[1]::integer from data_issues where issue = 'shootout_without_match'",
    ]:
        assert models.query(sql) == [(4,)], sql
    assert models.query("select sum(n_possible_duplicates) from coverage") == [(2,)]
    assert models.query("select total from int_totals where expected != actual") == []


def test_a_keeper_in_training_is_of_the_team_that_he_faces(tmp_path):
    sheets = {"club": ["men,training,Anvil,Gasket,goal,,,"]}
    models = models_of(tmp_path, sheets, {"club": "constants: {team: Forge}"})
    assert dict(models.query("select player_name, last_team from players")) == {
        "Anvil": "Forge",
        "Gasket": "Forge",
    }
