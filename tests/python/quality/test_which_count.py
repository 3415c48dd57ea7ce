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
        select population, kick_type, count(*) from int_conversion_kicks group by all order by all
    """)


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Men who have match kicks too, beside women who have only trained."""
    lines = rows("men", "in_play", 4, 5) + rows("men", "training", 5, 7)
    sheets = {"club": lines + rows("women", "training", 6, 9)}
    return models_of(tmp_path_factory.mktemp("club"), sheets)


def test_training_counts_only_for_a_population_with_nothing_else(club):
    assert fitted(club) == [("men", "in_play", 5), ("women", "in_play", 9)]
    for sql in [
        "select population, sum(n_taken) from player_counts",
        "select population, sum(n_kicks) from shot_dive_scoring",
        "select population, sum(dominant) from int_placement_counts",
    ]:
        assert dict(club.query(sql + " group by all")) == {"men": 5, "women": 9}
    assert dict(club.query("select population, is_from_training from int_populations")) == {
        "men": False,
        "women": True,
    }
    assert "The women are ranked on 9 training kicks" in notices(club)
    assert "7 training kicks. The setting `include_training: true`" in notices(club)


def test_training_stands_in_for_excluded_match_kicks_until_they_are_admitted(tmp_path):
    sheets = {"club": rows("men", "in_play", 45, 45) + rows("men", "training", 6, 9)}
    models = models_of(tmp_path, sheets)
    assert fitted(models) == [("men", "in_play", 9)]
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
