"""Data folders of the real sheets, with the example mapping files, and the real feeds."""

import shutil

from support.dbt import PROJECT

# As the data sets themselves state.
SHEET_KICKS = {
    "bundesliga.csv": 4_599,
    "transfermarkt.csv": 62_357,
    "laliga.xlsx": 1_048,
    "penaltis.csv": 141,
    "shootouts.csv": 3_261,
    "students.csv": 300,
    "club_scouting.csv": 890,
}


def data_folder(folder, real_data, sheets=(), feeds=()):
    (folder / "sheets").mkdir(parents=True)
    for name in sheets:
        shutil.copy(real_data / "sheets/sheets" / name, folder / "sheets")
        shutil.copy((PROJECT / "examples/mappings" / name).with_suffix(".yml"), folder / "sheets")
    for feed in feeds:
        (folder / feed).mkdir()
        for entry in (real_data / feed / feed).iterdir():
            (folder / feed / entry.name).symlink_to(entry)
    return folder


def add_world_cup(data, real_data):
    source, folder = real_data / "worldcup2026", data / "whoscored/INT-World Cup_2026"
    folder.mkdir(parents=True)
    for file in [*source.glob("data/raw/*.csv"), source / "worldcup.squads.json"]:
        (folder / file.name).symlink_to(file)
    return data
