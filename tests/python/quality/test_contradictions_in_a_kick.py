"""Where a label goes against a measure, `kicks` has one answer and the label is an issue."""

import pytest
from support.models import sheet_models
from support.sheet_files import write_files

KICK = {
    **{"date": "2024-05-01", "team": "Marsh", "opponent": "Cliff", "minute": 30},
    **{"taker": "Ada Ash", "keeper": "Kim Oak", "outcome": "goal"},
}
ZONE, HEIGHT = "zone_against_coordinates", "height_against_coordinates"
CASES = [
    ({"shot_zone": "left"}, {"x_m": 2.5}, "shot_zone", "right", ZONE),
    ({"shot_zone": "centre"}, {"x_m": -3.1}, "shot_zone", "left", ZONE),
    ({"shot_height": "low"}, {"x_m": 2, "z_m": 2.1}, "shot_height", "high", HEIGHT),
    ({"shot_height": "middle"}, {"z_m": 0.1}, "shot_height", "low", HEIGHT),
    ({"shot_height": "high"}, {"z_m": 1.0}, "shot_height", "middle", HEIGHT),
    # Only another way to divide the goal.
    ({"shot_height": "low"}, {"z_m": 1.1}, "shot_height", "middle", None),
    (
        {"keeper_guessed_right": "yes"},
        {"shot_zone": "centre", "dive_zone": "left"},
        "[keeper_guessed_right, is_wrong_way]",
        [False, True],
        "guess_against_zones",
    ),
    (
        {"keeper_guessed_right": "no", "dive_zone": "right"},
        {"x_m": 3},
        "[keeper_guessed_right, is_wrong_way]",
        [True, False],
        "guess_against_zones",
    ),
]


def models_of(folder, **sheets):
    rows = {f"{name}.csv": KICK | cells for name, cells in sheets.items()}
    files = {
        name: f"{','.join(row)}\n{','.join(map(str, row.values()))}" for name, row in rows.items()
    }
    return sheet_models(write_files(folder, files))


@pytest.mark.parametrize("are_two_sources", [False, True])
@pytest.mark.parametrize(("label", "measure", "column", "answer", "issue"), CASES)
def test_the_measure_is_the_answer(
    tmp_path, label, measure, column, answer, issue, are_two_sources
):
    sheets = {"a": label, "b": measure} if are_two_sources else {"a": label | measure}
    models = models_of(tmp_path, **sheets)
    assert models.query(f"select {column} from kicks") == [(answer,)]
    found = models.query("""
        select source_file, source_row, issue, contains(detail, 'another source') from data_issues
    """)
    assert found == ([("sheets/a.csv", 2, issue, are_two_sources)] if issue else [])


@pytest.mark.parametrize(("zone", "x_m"), [("centre", 1.2), ("left", -0.5)])
def test_a_source_may_draw_the_centre_its_own_way(tmp_path, zone, x_m):
    models = models_of(tmp_path, a={"shot_zone": zone, "x_m": x_m})
    assert models.query("select shot_zone from kicks") == [(zone,)]
    assert models.query("from data_issues") == []


def test_all_that_follows_from_the_zone_follows_the_coordinates(tmp_path):
    cells = {"shot_zone": "left", "x_m": 2.5, "dive_zone": "left", "foot": "right"}
    assert models_of(tmp_path, a=cells).query("select placement, is_wrong_way from kicks") == [
        ("non_dominant", True)
    ]
