"""What training says of a player in matches. No public data has both, so this is all assumed.

Training comes in after the match fit, and so moves nobody who is not in it.

Scoring: a player's standing in training and in play, each as a standard Normal, are
correlated by SKILL_LINK. A shootout then gets the same share of that as of any skill in play.

Habits: his training kicks are put on the scale of matches, and added to his record at their
`worth`, which SQL gives.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
from scipy.special import logit

from spotkick.bayes.interface import Estimate
from spotkick.bayes.posterior import Posterior
from spotkick.bayes.priors import Rate

SKILL_LINK = Rate(0.7, kicks=10)
# A squad's share of the last zone is that of matches, until its players outweigh this many kicks.
SPLIT_KICKS = 150

NO_STANDINGS = pd.DataFrame(columns=["role", "player_id", "mean", "sd", "record_weight"])
NO_HABITS = pd.DataFrame(columns=["player_id", "foot", "squad", "zone", "worth"])


def with_standings(
    posterior: Posterior, standings: pd.DataFrame, information: Mapping[str, np.ndarray]
) -> tuple[Posterior, list[Estimate]]:
    """The effects in the light of training, and the share of each that rests on it.

    `standings` has role, player_id, mean, sd and record_weight. `information` is what the match
    kicks hold on each fitted effect. Players known only from training come after those.
    """
    if standings.empty:
        return posterior, []
    draws, coords, weights = dict(posterior.draws), dict(posterior.problem.coords), []
    alpha, beta = SKILL_LINK.arguments.values()
    link = np.random.default_rng(posterior.seed).beta(alpha, beta, posterior.n_draws)
    for role in sorted(set(standings["role"])):
        own, fitted = standings[standings["role"] == role], pd.Index(coords[role])
        players, spread = own["player_id"].to_numpy(object), posterior[f"{role}_sd"]
        in_matches = posterior.effect(f"{role}_effect", players) / spread
        from_matches = np.append(information[role], 0)[fitted.get_indexer(players), None]
        moved, weight = _updated(in_matches, from_matches * np.mean(spread**2), own, link)

        everyone = fitted.append(pd.Index(players).difference(fitted))
        effect = np.pad(draws[f"{role}_effect"], [(0, len(everyone) - len(fitted)), (0, 0)])
        effect[everyone.get_indexer(players)] = moved * spread
        draws[f"{role}_effect"], coords[role] = effect, np.asarray(everyone, object)
        weights.append(Estimate(f"{role}_training_weight", weight, players))
    problem = replace(posterior.problem, coords=coords)
    return replace(posterior, draws=draws, problem=problem), weights


def _updated(
    draws: np.ndarray, information: np.ndarray, standings: pd.DataFrame, link: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The Normal beliefs from matches and from training multiply, with their prior counted once."""
    mean, sd, weight = standings[["mean", "sd", "record_weight"]].to_numpy(float).T[..., None]
    variance = 1 - link**2 * (1 - sd.clip(max=1) ** 2)
    before, centre = 1 + information, draws.mean(axis=1, keepdims=True)
    after = before + 1 / variance - 1
    moved = (before * centre + link * mean / variance) / after
    return moved + (draws - centre) * np.sqrt(before / after), weight * link / (variance * after)


def as_match_kicks(habits: pd.DataFrame, names: Sequence[str], split: np.ndarray) -> pd.DataFrame:
    """Each player's counts by zone. `habits` has player_id, squad, zone and worth.

    As between sources, the last zone may be drawn otherwise in a log. Its log-odds are shifted by
    what sets the whole squad apart from the `split` of matches.
    """
    counts = habits.astype({"worth": float}).groupby(["squad", "player_id", "zone"])["worth"].sum()
    counts = counts.unstack(fill_value=0).reindex(columns=list(names), fill_value=0)
    here = counts.groupby("squad").transform("sum") + SPLIT_KICKS * split
    shift = logit(split[-1]) - logit(here[names[-1]] / here.sum(axis=1))
    moved = counts.assign(**{names[-1]: counts[names[-1]] * np.exp(shift)})
    return moved.mul(counts.sum(axis=1) / moved.sum(axis=1), axis=0).groupby("player_id").sum()
