"""A simulated league as users would hold it: sheets that overlap and each lack something."""

import pandas as pd

from spotkick.simulate import Size, simulate_league

BARE = ["competition", "season", "kick_type", "team", "opponent", "taker", "keeper", "outcome"]
DETAIL = ["date", "minute", "foot", "x_m", "z_m", "dive_zone"]
N_SCORERS, N_SAVES = 60, 40


def write_overlapping_sheets(folder):
    """Writes sheets/ into `folder`, and returns the kicks that were really taken, each once."""
    size = Size(kicks=1_500, divisions=2, seasons=12, clubs_per_division=8)
    kicks = simulate_league(size, seed=3).kicks
    # Sheets without ids cannot tell namesakes apart.
    for role in ("taker", "keeper"):
        kicks = kicks[kicks.groupby(role)[f"{role}_id"].transform("nunique") == 1]
    seasons = sorted(kicks.season.unique())
    detailed = kicks[kicks.season.isin(seasons[-4:])]
    # It gives a side but no spot, and so no height.
    scouted = kicks[kicks.season.isin(seasons[-6:-3])].assign(
        shot_zone=lambda own: pd.cut(
            own.x_m, [-99, -0.93, 0.93, 99], labels=["left", "centre", "right"]
        )
    )
    regulars = kicks[kicks.groupby("taker").taker.transform("size") >= 5]

    def invented(n, **columns):
        """Further kicks by the league's regular takers, against keepers of another land."""
        return regulars.sample(n, random_state=n)[["taker", "team"]].assign(
            keeper=[f"{columns['competition']} Keeper {i}" for i in range(n)],
            season=seasons[-1],
            **columns,
        )

    sheets = {
        "archive": kicks[kicks.season != seasons[-1]][BARE],
        "detailed": detailed[BARE + DETAIL],
        "scouted": scouted[[*BARE, "date", "foot", "shot_zone"]],
        "scorers": invented(N_SCORERS, competition="Cup", outcome="goal"),
        "saves": invented(N_SAVES, competition="Clips", outcome="saved"),
    }
    (folder / "sheets").mkdir(parents=True)
    for name, sheet in sheets.items():
        sheet.to_csv(folder / "sheets" / f"{name}.csv", index=False)
    return kicks
