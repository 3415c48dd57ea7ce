"""Two invented clubs: enough kicks for rankings and a plan, and quick to fit."""

import yaml

GOALS_IN_TWELVE = {
    "Elm Rovers": {"Al Ash": 12, "Bo Birch": 9, "Cy Cedar": 9, "Di Date": 8, "Ed Elder": 7},
    "Oak Town": {"Flo Fir": 10, "Gus Gum": 9, "Hal Hazel": 9, "Ivo Ivy": 8, "Jo Juniper": 4},
}
KEEPERS = {"Elm Rovers": "Kit Kapok", "Oak Town": "Lou Larch"}
BEST, WORST, N_KICKS = "Al Ash", "Jo Juniper", 120


def derby_kicks():
    return [
        {
            "taker": taker,
            "team": team,
            "keeper": KEEPERS[opponent],
            "opponent": opponent,
            "date": f"2023-{month:02}-{day:02}",
            "outcome": "goal" if (month + day) % 12 < goals else ("saved", "wide")[month % 2],
        }
        for team, opponent in zip(KEEPERS, reversed(KEEPERS), strict=True)
        for day, (taker, goals) in enumerate(GOALS_IN_TWELVE[team].items(), start=1)
        for month in range(1, 13)
    ]


def write_match_file(path):
    us, them = (
        {"name": team, "keeper": KEEPERS[team], "players": list(takers)}
        for team, takers in GOALS_IN_TWELVE.items()
    )
    path.write_text(yaml.safe_dump({"us": us, "them": them}))
