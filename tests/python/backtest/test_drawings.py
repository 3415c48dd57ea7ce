"""Which kicks share a way of drawing zones, and so an offset."""

import pandas as pd
from support.models import sheet_models


def sheet(name, n_takers, n_each, **columns):
    takers = [f"{name} Taker{chr(97 + number)}" for number in range(n_takers)] * n_each
    rows = pd.DataFrame({"taker": takers, "foot": "right", "competition": name, **columns})
    return rows.assign(outcome=["saved" if row % 4 == 0 else "goal" for row in rows.index])


def test_an_offset_needs_zones_drawn_by_eye_and_many_takers(tmp_path):
    (folder := tmp_path / "sheets").mkdir()
    sheets = {
        "measured": sheet("Ann", 12, 2, x_m=-2.0, z_m=0.3),
        "measured_too": sheet("Bea", 12, 3, x_m=0.1, z_m=2.0),
        "coded": sheet("Cat", 6, 2, shot_zone="A", shot_height="low"),
        "coded_too": sheet("Dee", 6, 2, shot_zone="B", shot_height="high"),
        "one_taker": sheet("Eve", 1, 20, shot_zone=["centre", "left"] * 10, shot_height="low"),
    }
    for name, rows in sheets.items():
        rows.to_csv(folder / f"{name}.csv", index=False)
        if name.startswith("coded"):
            (folder / f"{name}.yml").write_text("values: {shot_zone: {A: left, B: centre}}")

    models = sheet_models(tmp_path)

    for habit, zone, of_each in [("placement", "centre", [46, 12]), ("height", "low", [44, 12])]:
        counts = models.frame(f"int_{habit}_counts", "fold = 'all'")
        found = counts.groupby(["source", "is_reference"])[zone].sum()
        assert list(found.index) == [("coordinates", True), ("sheets/coded.csv", False)]
        assert list(found) == of_each
