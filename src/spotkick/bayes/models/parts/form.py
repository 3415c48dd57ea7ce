"""Whether a player's skill has moved over his record.

    goal ~ Bernoulli(logit = expected + his level + his change * how far along his path he is)
    change ~ Normal(0, STEADY_SD) for most, and Normal(0, CHANGED_SD) for a share of players

That share is learned from all the records, so the more are searched in vain, the more evidence
each needs. Given a path, a record has two unknowns and a posterior that is close to Normal, so
it is found by Newton's method and not by sampling, which is slow to cross between paths.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import expit, logsumexp, ndtr, softmax

STEADY_SD, CHANGED_SD, LEVEL_SD = 0.2, 1.5, 1.0
# The Beta prior of the share who change.
CHANGED_SHAPES = (0.5, 2)
# A change takes the whole record, its first half or its second: (start, end, prior weight).
STRETCHES = ((0, 1, 0.7), (0, 0.5, 0.15), (0.5, 1, 0.15))
# A short record tends to end on a miss, since the miss ended it.
FEWEST_KICKS = 20
NEWTON_STEPS = 12
N_QUANTILES = 1000
SUMMARY = pa.schema(
    dict.fromkeys(("population", "role", "player_id"), pa.string())
    | dict.fromkeys(("lower", "median", "upper", "prob_changed"), pa.float64())
)


class _Path(NamedTuple):
    """What each record says, if it took this path."""

    log_evidence: np.ndarray
    mean: np.ndarray
    sd: np.ndarray
    lead: np.ndarray  # the share of the change by which his latest kick leads his average one


@dataclass(frozen=True)
class Form:
    """Each change is a mixture of Normals: a row a record, a column a path, the steady one first.

    The last row is that of anyone whose record is too short, and is the prior.
    """

    records: pd.MultiIndex  # role and player_id
    weight: np.ndarray
    mean: np.ndarray
    sd: np.ndarray
    lead: np.ndarray

    def rows_of(self, role: str, players: np.ndarray) -> np.ndarray:
        return self.records.get_indexer([(role, player) for player in players])

    def changes(self) -> np.ndarray:
        """In log-odds, as evenly spaced quantiles: draws with no Monte Carlo error."""
        grid, levels = np.linspace(-8, 8, 801), (np.arange(N_QUANTILES) + 0.5) / N_QUANTILES
        mixtures = zip(self.weight, self.mean[..., None], self.sd[..., None], strict=True)
        return np.array([np.interp(levels, w @ ndtr((grid - m) / s), grid) for w, m, s in mixtures])

    def prob_changed(self) -> np.ndarray:
        """The chance that he is one of those who change, and in the likelier direction."""
        up = (self.weight * ndtr(self.mean / self.sd))[:, 1:].sum(axis=1)
        return np.maximum(up, self.weight[:, 1:].sum(axis=1) - up)

    def shifts(self, rows: np.ndarray, n_draws: int, rng: np.random.Generator) -> np.ndarray:
        """Draws of what each one's skill today adds to his average over his record."""
        below = self.weight[rows].cumsum(axis=1)[:, :-1, None]
        at = rows[:, None], (below < rng.random((len(rows), 1, n_draws))).sum(axis=1)
        return rng.normal(self.mean[at], self.sd[at]) * self.lead[at]


def fit(kicks: pd.DataFrame) -> Form:
    """`kicks` has role, player_id, day, success and `expected`, the log-odds of anyone else.

    A kick with no day cannot be put in order, and is passed over.
    """
    kicks = kicks.dropna(subset=["player_id", "day"])
    kicks = kicks[kicks.groupby(["role", "player_id"])["day"].transform("size") >= FEWEST_KICKS]
    by_record = kicks.groupby(["role", "player_id"])["day"]
    record, n_records = by_record.ngroup().to_numpy(int), by_record.ngroups + 1
    progress = ((by_record.rank() - 0.5) / by_record.transform("size")).to_numpy(float)
    outcomes = kicks["expected"].to_numpy(float), kicks["success"].to_numpy(float)

    def along(start: float, end: float, sd: float) -> _Path:
        distance = ((progress - start) / (end - start)).clip(0, 1)
        return _solve(record, n_records, distance, *outcomes, sd)

    paths = [along(0, 1, STEADY_SD), *(along(x, y, CHANGED_SD) for x, y, _ in STRETCHES)]
    log_evidence, mean, sd, lead = np.transpose(paths, (1, 2, 0))
    return Form(by_record.size().index, _weights(log_evidence), mean, sd, lead)


def summary(kicks: pd.DataFrame) -> pa.Table:
    """For each population's records, and for anyone else, who has no role or player_id."""
    rows = []
    for population, own in kicks.groupby("population"):
        form = fit(own)
        ends = np.quantile(form.changes(), [0.025, 0.5, 0.975], axis=1)
        for record, *figures in zip(
            [*form.records, (None, None)], *ends, form.prob_changed(), strict=True
        ):
            rows.append(dict(zip(SUMMARY.names, [population, *record, *figures], strict=True)))
    return pa.Table.from_pylist(rows, SUMMARY)


def _solve(
    record: np.ndarray,
    n_records: int,
    distance: np.ndarray,
    expected: np.ndarray,
    success: np.ndarray,
    change_sd: float,
) -> _Path:
    """Each record's logistic regression on how far along the path each kick is."""

    def totals(values: np.ndarray) -> np.ndarray:
        return np.bincount(record, values, n_records)

    average = np.append(totals(distance)[:-1] / np.bincount(record), 0.5)  # the last has no kicks
    features = np.array([np.ones_like(distance), distance - average[record]])
    precision, best = np.array([LEVEL_SD, change_sd]) ** -2, np.zeros((n_records, 2))
    for _ in range(NEWTON_STEPS):
        log_odds = expected + (features * best[record].T).sum(axis=0)
        chance = expit(log_odds)
        slope = np.transpose([totals(x * (success - chance)) for x in features]) - precision * best
        weighted = features * chance * (1 - chance)
        curvature = np.transpose([[totals(x * y) for x in features] for y in weighted])
        covariance = np.linalg.inv(curvature + np.diag(precision))
        best += (covariance @ slope[..., None])[..., 0].clip(-1, 1)
    log_evidence = totals(success * log_odds - np.logaddexp(0, log_odds)) - best**2 @ precision / 2
    log_evidence += np.log(np.linalg.det(covariance) * precision.prod()) / 2
    return _Path(log_evidence, best[:, 1], covariance[:, 1, 1] ** 0.5, 1 - average)


def _weights(log_evidence: np.ndarray) -> np.ndarray:
    """The chance of each path for each record, averaged over the share of players who change."""
    shares = expit(np.linspace(-8, 4, 61))
    prior = np.column_stack([1 - shares, np.outer(shares, [x for *_, x in STRETCHES])])
    joint = np.log(prior)[:, None] + log_evidence
    log_prior = np.log([shares, 1 - shares]).T @ CHANGED_SHAPES  # on the log-odds of the share
    of_share = softmax(log_prior + logsumexp(joint, axis=2).sum(axis=1))
    return np.tensordot(of_share, softmax(joint, axis=2), axes=1)
