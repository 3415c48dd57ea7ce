"""Plays out a league's seasons and lays the result out in the columns of a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from spotkick.files.whole_file import written_whole
from spotkick.simulate import names
from spotkick.simulate.kicks import draw_kicks_in_play, draw_shootouts
from spotkick.simulate.matches import CUP, draw_calendar, draw_lineups
from spotkick.simulate.settings import Size, Truth
from spotkick.simulate.shots import draw_shots
from spotkick.simulate.squads import Players, draw_players, draw_squads

KICKS_A_SHOOTOUT = 10.5
SHEET_COLUMNS = (
    *("match", "date", "competition", "season", "population", "kick_type", "team", "opponent"),
    *("taker_id", "taker", "keeper_id", "keeper", "outcome", "foot", "x_m", "z_m", "dive_zone"),
    *("home_or_away", "minute", "on_pitch", "own_keeper"),
)


@dataclass(frozen=True)
class League:
    """What was observed, and the truth behind it.

    `kicks` has the sheet columns, the score (`goals_for`, `goals_against`) and the true
    `goal_probability`. `players` has everyone who was on the pitch for a kick: `player_id`,
    `player_name`, `is_keeper`, `foot`, the true `taker_effect`, `keeper_effect` and
    `selection_effect`, and `prob_dominant`, `prob_non_dominant` and `prob_centre`.
    """

    kicks: pd.DataFrame
    players: pd.DataFrame
    truth: Truth

    def write_sheet(self, path: Path, columns: Sequence[str] = SHEET_COLUMNS) -> None:
        with written_whole(path) as partial:
            self.kicks.to_csv(partial, columns=list(columns), index=False, lineterminator="\n")


def simulate_league(
    size: Size, seed: int, truth: Truth | None = None, population: str = "men"
) -> League:
    truth = truth or Truth()
    rng = np.random.default_rng(seed)
    squads = draw_squads(size, rng)
    players = draw_players(squads, truth, rng)
    matches, kicks, on_pitch = _play(size, squads, players, truth, rng)

    roster = _roster(players, population, rng)
    ids, player_names = roster["player_id"].to_numpy(), roster["player_name"].to_numpy()
    clubs = np.array(names.club_names(size.clubs, population, rng))
    match = matches.iloc[kicks["match"]].reset_index(drop=True)
    at_home = kicks["side"] == 0
    observed = _describe_matches(match, size, population).assign(
        kick_type=np.where(kicks["in_shootout"], "shootout", "in_play"),
        team=clubs[match["home"].where(at_home, match["away"])],
        opponent=clubs[match["away"].where(at_home, match["home"])],
        home_or_away=np.where(at_home, "home", "away"),
        taker_id=ids[kicks["taker"]],
        taker=player_names[kicks["taker"]],
        keeper_id=ids[kicks["keeper"]],
        keeper=player_names[kicks["keeper"]],
        **draw_shots(kicks, players, rng),
        minute=kicks["minute"].astype("Int64").mask(kicks["in_shootout"]),
        goals_for=kicks["goals_for"].astype("Int64"),
        goals_against=kicks["goals_against"].astype("Int64"),
        on_pitch=["|".join(eleven) for eleven in ids[np.sort(on_pitch)]],
        own_keeper=ids[on_pitch[:, 0]],
        goal_probability=kicks["goal_probability"],
    )
    appeared = np.union1d(on_pitch, kicks["keeper"])
    return League(observed, roster.iloc[appeared].reset_index(drop=True), truth)


def _play(
    size: Size, squads: NDArray, players: Players, truth: Truth, rng: np.random.Generator
) -> tuple[pd.DataFrame, pd.DataFrame, NDArray]:
    """The matches, their kicks in order, and the kicking side's eleven at each kick."""
    matches = draw_calendar(size, rng).rename_axis("number").reset_index()
    lineups = draw_lineups(matches, squads, players, rng)

    cup_matches = np.flatnonzero(matches["division"] == CUP)
    shootouts = min(int(size.kicks * size.shootout_share / KICKS_A_SHOOTOUT), len(cup_matches))
    drawn = rng.choice(cup_matches, shootouts, replace=False)
    in_shootouts = draw_shootouts(drawn, lineups, players, truth, rng)
    awarded = rng.integers(len(matches), size=size.kicks - len(in_shootouts))
    in_play = draw_kicks_in_play(awarded, lineups, players, truth, rng)

    kicks = pd.concat([in_play, in_shootouts]).sort_values(
        "match", kind="stable", ignore_index=True
    )
    on_pitch = lineups.on_pitch(*kicks[["match", "side", "minute"]].to_numpy().T)
    return matches, kicks, on_pitch


def _describe_matches(match: pd.DataFrame, size: Size, population: str) -> pd.DataFrame:
    years = np.arange(size.last_season - size.seasons + 1, size.last_season + 1)
    opening_days = np.array([f"{year}-08-15" for year in years], dtype="datetime64[D]")
    seasons = np.array([f"{year}/{(year + 1) % 100:02}" for year in years])
    prefix = "Simulated Women's" if population == "women" else "Simulated"
    league = f"{prefix} League " + (match["division"] + 1).astype(str)
    return pd.DataFrame(
        {
            "match": population[0] + (match["number"] + 1).astype(str),
            "date": opening_days[match["season"]] + match["day"].to_numpy(),
            "competition": league.mask(match["division"] == CUP, f"{prefix} Cup"),
            "season": seasons[match["season"]],
            "population": population,
        }
    )


def _roster(players: Players, population: str, rng: np.random.Generator) -> pd.DataFrame:
    count = len(players.is_keeper)
    return pd.DataFrame(
        {
            "player_id": [f"{population[0]}{number + 1}" for number in range(count)],
            "player_name": names.player_names(count, population, rng),
            "is_keeper": players.is_keeper,
            "foot": np.where(players.is_left_footed, "left", "right"),
            "taker_effect": players.taker_effect,
            "keeper_effect": np.where(players.is_keeper, players.keeper_effect, np.nan),
            "selection_effect": players.selection_effect,
            "prob_dominant": players.placement[:, 0],
            "prob_non_dominant": players.placement[:, 1],
            "prob_centre": players.placement[:, 2],
        }
    )
