"""How large a simulated league is, and the true values behind it."""

from dataclasses import dataclass

from numpy.typing import NDArray
from scipy.special import expit


@dataclass(frozen=True)
class Size:
    """The number of kicks is exact; how many players take or face one follows from the rest."""

    kicks: int
    divisions: int
    seasons: int
    clubs_per_division: int = 18
    shootout_share: float = 0.3
    last_season: int = 2025

    def __post_init__(self) -> None:
        if min(self.kicks, self.divisions, self.seasons) < 1:
            raise ValueError("kicks, divisions and seasons must each be at least 1")
        if self.clubs_per_division < 2 or self.clubs_per_division % 2:
            raise ValueError("clubs_per_division must be even and at least 2")
        if not 0 <= self.shootout_share <= 0.5:
            raise ValueError("shootout_share must be between 0 and 0.5")

    @property
    def clubs(self) -> int:
        return self.divisions * self.clubs_per_division


# About 5,900 takers and 2,100 keepers.
PUBLISHED_SIZE = Size(kicks=28_000, divisions=30, seasons=6, shootout_share=0.1)
# About 95,000 takers and 30,000 keepers.
FULL_SIZE = Size(kicks=340_000, divisions=505, seasons=4, shootout_share=0.25)


@dataclass(frozen=True)
class Truth:
    """The generating parameters, on the log-odds scale unless named otherwise.

    `intercept` and `taker_sd` describe all footballers. Those who step up are better and more
    alike than that unless `rho`, the correlation of skill with stepping up, is zero.
    """

    intercept: float = 1.1
    taker_sd: float = 0.35
    keeper_sd: float = 0.3
    shootout_term: float = -0.3

    selection_sd: float = 3.5
    rho: float = 0.6
    goalkeeper_term: float = -5.0
    shootout_scale: float = 0.45
    fifth_slot_scale: float = 0.7

    # Chances of the dominant side, the other side and the centre, and their concentration.
    placement_split: tuple[float, float, float] = (0.5, 0.385, 0.115)
    phi: float = 30.0
    dive_split: tuple[float, float, float] = (0.52, 0.42, 0.06)
    dive_phi: float = 20.0
    deception_sd: float = 0.3
    reading_sd: float = 0.15

    def goal_probability(self, effects: NDArray, *, in_shootout: bool) -> NDArray:
        """The chance of a goal, given the sum of the taker's and the keeper's effects."""
        return expit(self.intercept + effects + self.shootout_term * in_shootout)
