"""The calendar, and who plays in each match."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from spotkick.simulate.settings import Size
from spotkick.simulate.squads import KEEPERS, Players

CUP = -1  # In place of a division's number.
CUP_ROUNDS = 4
SEASON_DAYS = 270
SUBSTITUTES = 3
FULL_TIME = 90


def draw_calendar(size: Size, rng: np.random.Generator) -> pd.DataFrame:
    """A row a match in date order: `season`, `day` of it, `division`, `home` and `away`.

    Each division plays a double round robin. Each cup round pairs all the clubs at random,
    and a drawn cup match goes to a shootout.
    """
    rounds = _double_round_robin(size.clubs_per_division)
    league_days = np.linspace(0, SEASON_DAYS, len(rounds)).astype(int) // 2 * 2
    # League days are even and cup days odd, so no club plays twice in a day.
    cup_days = np.linspace(0, SEASON_DAYS, CUP_ROUNDS + 2)[1:-1].astype(int) | 1
    division = np.arange(size.clubs // 2) // (size.clubs_per_division // 2)
    first_club = (division * size.clubs_per_division)[:, None]

    match_days = []
    for season in range(size.seasons):
        for day, pairs in zip(league_days, rng.permutation(rounds), strict=True):
            clubs = np.tile(pairs, (size.divisions, 1)) + first_club
            match_days.append(_match_day(season, day, division, clubs))
        for day in cup_days:
            clubs = rng.permutation(size.clubs).reshape(-1, 2)
            match_days.append(_match_day(season, day, CUP, clubs))
    return pd.concat(match_days).sort_values(["season", "day", "home"], ignore_index=True)


def _match_day(season: int, day: int, division: NDArray | int, clubs: NDArray) -> pd.DataFrame:
    home, away = clubs.T
    return pd.DataFrame(
        {"season": season, "day": day, "division": division, "home": home, "away": away}
    )


def _double_round_robin(clubs: int) -> NDArray:
    """Pairs by round, from the circle method: one club stays put while the rest rotate."""
    circles = np.array([[0, *np.roll(np.arange(1, clubs), turn)] for turn in range(clubs - 1)])
    pairs = np.stack([circles, circles[:, ::-1]], axis=-1)[:, : clubs // 2]
    return np.concatenate([pairs, pairs[..., ::-1]])


@dataclass(frozen=True)
class Lineups:
    """Arrays indexed by match and side (0 at home, 1 away). The keeper is the first starter."""

    starters: NDArray
    substitutes: NDArray
    substitution_minutes: NDArray

    def on_pitch(self, match: NDArray, side: NDArray, minute: NDArray) -> NDArray:
        eleven = self.starters[match, side]
        has_come_on = self.substitution_minutes[match, side] < minute[:, None]
        eleven[:, -SUBSTITUTES:] = np.where(
            has_come_on, self.substitutes[match, side], eleven[:, -SUBSTITUTES:]
        )
        return eleven

    def keeper(self, match: NDArray, side: NDArray) -> NDArray:
        return self.starters[match, side, 0]


def draw_lineups(
    matches: pd.DataFrame, squads: NDArray, players: Players, rng: np.random.Generator
) -> Lineups:
    squad = squads[matches[["season"]].to_numpy(), matches[["home", "away"]].to_numpy()]

    def in_order_of_selection(candidates: NDArray) -> NDArray:
        form = players.playing_time[candidates] + rng.gumbel(size=candidates.shape)
        return np.take_along_axis(candidates, np.argsort(-form), axis=-1)

    keepers = in_order_of_selection(squad[..., :KEEPERS])
    outfield = in_order_of_selection(squad[..., KEEPERS:])
    return Lineups(
        starters=np.concatenate([keepers[..., :1], outfield[..., :10]], axis=-1),
        substitutes=outfield[..., 10 : 10 + SUBSTITUTES],
        substitution_minutes=rng.integers(55, FULL_TIME, (len(matches), 2, SUBSTITUTES)),
    )
