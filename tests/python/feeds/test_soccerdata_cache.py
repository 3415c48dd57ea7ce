"""soccerdata's own WhoScored folder, as it is, beside the plain layout."""

from support.match_files import whoscored_match, whoscored_penalty, write_json
from support.models import feed_models

BESIDE_THE_EVENTS = [
    "tiers.json",
    "seasons/ENG-Premier League.html",
    "seasons/ENG-Premier League_2324.html",
    "matches/ENG-Premier League_2324.html",
    "matches/ENG-Premier League_2324.csv",
    "matches/ENG-Premier League_2324_22076_8.json",
    "matches/INT-World Cup_2223_None_11.json",
    "previews/ENG-Premier League_2324/1.html",
]
MATCHES = [
    ("WhoScored/events/ENG-Premier League_2324", "2024-03-02", "Premier League", "2023/24"),
    ("WhoScored/events/INT-World Cup_2223", "2022-12-01", "FIFA World Cup", "2022"),
    ("WhoScored/events/INT-European Championship_2021", "2021-07-11", "UEFA Euro", "2020"),
    ("WhoScored/events/INT-Women's World Cup_2324", "2023-08-06", "Women's World Cup", "2023"),
    ("WhoScored/events/INT-Champions League_2425", "2024-10-01", "Champions League", "2024/25"),
    ("whoscored/World Cup Qualification_2122", "2022-03-24", "World Cup Qualification", "2021/22"),
    ("whoscored/INT-World Cup_2018", "2018-07-01", "FIFA World Cup", "2018"),
    ("whoscored/matches", "2020-01-01", "matches", None),
]


def test_the_cache_builds_and_a_tournament_has_one_year(tmp_path):
    for name in BESIDE_THE_EVENTS:
        write_json(tmp_path / "WhoScored" / name, {"tournaments": []})
    for number, (folder, day, _, _) in enumerate(MATCHES):
        match = whoscored_match(whoscored_penalty(109), day)
        write_json(tmp_path / folder / f"{number}.json", match)
    read = "select competition, season from stg_kicks order by source_match_id"
    assert feed_models(tmp_path).query(read) == [match[2:] for match in MATCHES]
