"""Who takes each kick and whether it is scored, in play and in shootouts.

Both kinds come back as a row a kick, in order within a match: `match`, `side`, `in_shootout`,
`minute`, `taker`, `keeper`, `goal_probability` and `is_goal`.
"""

from itertools import count

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from spotkick.read.shootouts import ROUNDS, winner
from spotkick.simulate.matches import FULL_TIME, Lineups
from spotkick.simulate.settings import Truth
from spotkick.simulate.squads import Players

OPEN_PLAY_GOALS_A_MINUTE = 1.25 / FULL_TIME


def draw_kicks_in_play(
    match: NDArray, lineups: Lineups, players: Players, truth: Truth, rng: np.random.Generator
) -> pd.DataFrame:
    """A kick for each entry of `match`, with the score before it."""
    # Penalties grow more common as a match goes on.
    minute = np.ceil(FULL_TIME * rng.beta(1.3, 1, len(match))).astype(int)
    order = np.lexsort((minute, match))
    match, minute = match[order], minute[order]
    side = (rng.random(len(match)) < 0.42).astype(int)

    eleven = lineups.on_pitch(match, side, minute)
    chosen = _noisy_utility(eleven, 1.0, players, truth, rng).argmax(axis=1)
    taker = eleven[np.arange(len(match)), chosen]
    kicks = _take(match, side, taker, lineups, players, truth, rng, in_shootout=False)
    kicks["minute"] = minute
    return kicks.assign(**_score_before(kicks, rng))


def draw_shootouts(
    match: NDArray, lineups: Lineups, players: Players, truth: Truth, rng: np.random.Generator
) -> pd.DataFrame:
    """A whole shootout for each entry of `match`, all advanced together a kick at a time."""
    first_side = rng.integers(2, size=len(match))
    sides = (first_side, 1 - first_side)
    full_time = np.full(len(match), FULL_TIME)
    orders = [
        _kicking_order(lineups.on_pitch(match, side, full_time), players, truth, rng)
        for side in sides
    ]
    goals = np.zeros((2, len(match)), dtype=int)
    live = np.arange(len(match))
    kicks = []
    for number in count():
        round_, turn = divmod(number, 2)
        taker = orders[turn][live, round_ % 11]
        kick = _take(
            match[live], sides[turn][live], taker, lineups, players, truth, rng, in_shootout=True
        )
        kicks.append(kick)
        goals[turn, live] += kick["is_goal"].to_numpy()

        taken = round_ + 1, round_ + turn
        live = live[[winner(score, taken) is None for score in goals.T[live].tolist()]]
        if not live.size:
            break
    return pd.concat(kicks, ignore_index=True).assign(minute=FULL_TIME)


def _noisy_utility(
    eleven: NDArray, scale: float, players: Players, truth: Truth, rng: np.random.Generator
) -> NDArray:
    """With Gumbel noise, the largest entry of a row is a draw from the row's softmax."""
    utility = scale * players.selection_effect[eleven]
    utility += truth.goalkeeper_term * players.is_keeper[eleven]
    return utility + rng.gumbel(size=eleven.shape)


def _kicking_order(
    eleven: NDArray, players: Players, truth: Truth, rng: np.random.Generator
) -> NDArray:
    rows = np.arange(len(eleven))
    has_kicked = np.zeros(eleven.shape, dtype=bool)
    order = np.empty_like(eleven)
    for slot in range(11):
        scale = truth.fifth_slot_scale if slot == ROUNDS - 1 else truth.shootout_scale
        utility = _noisy_utility(eleven, scale, players, truth, rng)
        chosen = np.where(has_kicked, -np.inf, utility).argmax(axis=1)
        has_kicked[rows, chosen] = True
        order[:, slot] = eleven[rows, chosen]
    return order


def _take(
    match: NDArray,
    side: NDArray,
    taker: NDArray,
    lineups: Lineups,
    players: Players,
    truth: Truth,
    rng: np.random.Generator,
    *,
    in_shootout: bool,
) -> pd.DataFrame:
    keeper = lineups.keeper(match, 1 - side)
    effects = players.taker_effect[taker] + players.keeper_effect[keeper]
    probability = truth.goal_probability(effects, in_shootout=in_shootout)
    return pd.DataFrame(
        {
            "match": match,
            "side": side,
            "in_shootout": in_shootout,
            "taker": taker,
            "keeper": keeper,
            "goal_probability": probability,
            "is_goal": rng.random(len(match)) < probability,
        }
    )


def _score_before(kicks: pd.DataFrame, rng: np.random.Generator) -> dict[str, pd.Series]:
    """Goals from open play so far, plus the match's earlier penalties that were scored."""
    minutes_since_last = kicks.groupby("match")["minute"].diff().fillna(kicks["minute"])
    scores = []
    for side in (0, 1):
        penalty = (kicks["is_goal"] & (kicks["side"] == side)).astype(int)
        open_play = rng.poisson(OPEN_PLAY_GOALS_A_MINUTE * minutes_since_last)
        scores.append((penalty + open_play).groupby(kicks["match"]).cumsum() - penalty)
    home, away = scores
    at_home = kicks["side"] == 0
    return {"goals_for": home.where(at_home, away), "goals_against": away.where(at_home, home)}
