"""A sheet of kicks whose circumstances have known effects, in log-odds, by question."""

from collections import defaultdict

import numpy as np
import pandas as pd
from scipy.special import expit

USUAL = 1.2
N_TAKERS, N_KEEPERS = 900, 120


def play_shootout(rng, log_odds_of):
    """Each kick's side (0 kicks first) and goal, by the laws of the game."""
    goals, taken = [0, 0], [0, 0]

    def is_lost(side, goals, taken):
        rounds = max(5, *taken)
        return goals[side] + rounds - taken[side] < goals[1 - side]

    while not (is_lost(0, goals, taken) or is_lost(1, goals, taken)):
        side = sum(taken) % 2
        taken[side] += 1
        if_scored = [n + (other == side) for other, n in enumerate(goals)]
        stakes = "to_win" * is_lost(1 - side, if_scored, taken)
        stakes += "must_score" * is_lost(side, goals, taken)
        is_goal = bool(rng.random() < expit(log_odds_of(side, taken[side], stakes)))
        goals[side] += is_goal
        yield side, is_goal


def pressure(effects, side, round_, stakes):
    stage = "first_round" if round_ == 1 else "sudden_death" if round_ > 5 else ""
    order = effects.get("kicking_first", 0) * (0.5 - side)
    return order + effects.get(stage, 0) + effects.get(stakes, 0)


def first_sides_share_of_wins(usual, effects, n):
    rng = np.random.default_rng(1)
    endings = (
        list(play_shootout(rng, lambda *kick: usual + pressure(effects, *kick)))[-1]
        for _ in range(n)
    )
    return np.mean([(side == 0) == is_goal for side, is_goal in endings])


class World:
    """`effects` may also give the sds `specialist` and `day`."""

    def __init__(self, seed, **effects):
        self.rng = rng = np.random.default_rng(seed)
        self.effects = defaultdict(float, effects)
        self.skill = rng.normal(0, 0.3, N_TAKERS)
        self.foot = rng.choice(["left", "right"], N_TAKERS, p=[0.3, 0.7])
        self.position = rng.choice(["forward", "midfielder", "defender"], N_TAKERS)
        self.keeping = rng.normal(0, 0.25, N_KEEPERS)
        self.specialism = rng.normal(0, self.effects["specialist"], N_KEEPERS)
        self.rows = []

    def _duel(self, taker, keeper, year):
        traits = self.effects[f"{self.foot[taker]}_foot"] + self.effects[self.position[taker]]
        trend = self.effects["trend"] * (year - 2017) / 10
        return USUAL + self.skill[taker] + self.keeping[keeper] + traits + trend

    def _record(self, taker, keeper, is_goal, **columns):
        players = {"taker_id": f"t{taker}", "keeper_id": f"k{keeper}"}
        facts = {"foot": self.foot[taker], "position": self.position[taker]}
        self.rows.append(players | facts | columns | {"outcome": "goal" if is_goal else "missed"})

    def add_league(self, competition, years, n_kicks, generosity=0, misses_kept=lambda year: 1):
        rng = self.rng
        for _ in range(n_kicks):
            taker, keeper = rng.integers(N_TAKERS), rng.integers(N_KEEPERS)
            year, minute, lead = rng.choice(years), rng.integers(1, 91), rng.integers(-1, 2)
            is_home = rng.random() < 0.6
            log_odds = self._duel(taker, keeper, year) + generosity
            log_odds += self.effects["at_home"] * is_home
            log_odds += self.effects["late_in_match"] * (minute > 75)
            log_odds += self.effects[["behind", "level", "ahead"][lead + 1]]
            is_goal = rng.random() < expit(log_odds)
            if is_goal or rng.random() < misses_kept(year):
                self._record(
                    *(taker, keeper, is_goal),
                    **{"competition": competition, "season": year, "kick_type": "in_play"},
                    **{"minute": minute, "score_difference": lead},
                    home_or_away="home" if is_home else "away",
                )

    def add_cup(self, years, n_shootouts):
        for match in range(n_shootouts):
            self._add_shootout(match, self.rng.choice(years))

    def _add_shootout(self, match, year):
        rng = self.rng
        takers = rng.choice(N_TAKERS, (2, 11), replace=False)
        keepers = rng.choice(N_KEEPERS, 2, replace=False)
        day = rng.normal(self.effects["shootout"], self.effects["day"], 2)

        def log_odds_of(side, round_, stakes):
            duel = self._duel(takers[side, (round_ - 1) % 11], keepers[side], year)
            own = day[side] + self.specialism[keepers[side]]
            return duel + own + pressure(self.effects, side, round_, stakes)

        for number, (side, is_goal) in enumerate(play_shootout(rng, log_odds_of)):
            self._record(
                *(takers[side, number // 2 % 11], keepers[side], is_goal),
                **{"competition": "Cup", "season": year, "kick_type": "shootout"},
                **{"match": f"m{match}", "team": ["Reds", "Blues"][side]},
            )

    def write(self, folder):
        (folder / "sheets").mkdir()
        pd.DataFrame(self.rows).convert_dtypes().to_csv(folder / "sheets/kicks.csv", index=False)
        return folder
