"""Ways of drawing zones, which differ: the part that the placement and height models share.

A `source` here is one such way, named after a source that uses it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import pytensor.tensor as pt

from spotkick.bayes.interface import Array, Estimate, Rows, chunks
from spotkick.bayes.models.parts import zones
from spotkick.bayes.models.parts.training_link import NO_HABITS, as_match_kicks
from spotkick.bayes.models.parts.zones import Dirichlet
from spotkick.bayes.posterior import KEPT_DRAWS, Posterior
from spotkick.bayes.priors import VAGUE_INTERCEPT, Normal, Priors
from spotkick.bayes.problem import Problem

PRIORS: dict[str, Priors] = {
    "informed": {
        "non_dominant_logit": Normal(-0.27, 0.3),
        "centre_logit": Normal(-1.49, 0.6),
        "centre_offset": Normal(0, 1, dims="source"),
    },
    "vague": {
        "non_dominant_logit": VAGUE_INTERCEPT,
        "centre_logit": VAGUE_INTERCEPT,
        "centre_offset": Normal(0, 5, dims="source"),
    },
}


def prepare(
    counts: pd.DataFrame,
    training: pd.DataFrame = NO_HABITS,
    arrays: Callable[..., Any] = zones.counts_of,
) -> Problem:
    """`counts` has taker_id, source, is_reference and a column a zone. The reference is group 0.

    `training` is not fitted, and only adds to its own players' records.
    """
    counts = counts.dropna(subset="taker_id").astype({"is_reference": bool})
    taker, takers = pd.factorize(counts["taker_id"], sort=True)
    others = np.array(sorted(set(counts["source"][~counts["is_reference"]])), object)
    data = arrays(counts, taker, pd.Index(others).get_indexer(counts["source"]) + 1)
    return Problem(
        data=data,
        coords={
            "record": np.arange(len(counts)),
            "taker": np.asarray(takers, object),
            "source": others,
        },
        n_rows=int(data.n_kicks.sum()),
        context=(counts, training),
    )


def by_source(of_reference: float, of_others: Array) -> Array:
    # Joining or assigning to a slice would take numba seconds more to compile.
    others = pt.arange(of_others.size) + 1
    return pt.full(of_others.size + 1, float(of_reference))[others].set(of_others)


def centre_offsets(kicks: Rows, posterior: Posterior) -> np.ndarray:
    """A source that the fit never saw is taken to draw it as the reference does."""
    return posterior.effect("centre_offset", kicks["source"], sd=0)


@dataclass(frozen=True)
class Habit:
    """A Dirichlet-multinomial fit whose last zone's log-odds shift with a kick's circumstances."""

    posterior: Posterior
    zones: Sequence[str]
    belief: Callable[[Posterior], Dirichlet]
    circumstances: Sequence[str]  # the columns that `shift` reads
    shift: Callable[[Rows, Posterior], np.ndarray]

    @property
    def split(self) -> np.ndarray:
        """A row a zone, a column a draw."""
        prior = self.belief(self.posterior).prior
        return prior / prior.sum(axis=0)

    def next_kick(self, kicks: Rows) -> np.ndarray:
        """`kicks` has an event, which is a zone, its circumstances, and `records`.

        Those are the taker's earlier counts: a list of dicts, of circumstances and zones.
        """
        counts = np.zeros((len(kicks["event"]), len(self.zones)))
        if found := [(row, x) for row, records in enumerate(kicks["records"]) for x in records]:
            columns = (*self.circumstances, *self.zones)
            records = {name: np.array([x[name] for _, x in found]) for name in columns}
            np.add.at(counts, [row for row, _ in found], self._on_reference_scale(records))
        chances = self.belief(self.posterior).expected(counts)
        chances[:, -1] *= np.exp(self.shift(kicks, self.posterior))
        return zones.of_event(kicks, chances / chances.sum(axis=1, keepdims=True), self.zones)

    def estimates(self, keep_draws: bool) -> Iterator[Estimate]:
        """The split, and each taker's preferences, on the reference scale."""
        for zone, share in zip(self.zones, self.split, strict=True):
            yield Estimate(f"share_{zone}", share)

        counts, belief = self.counts(), self.belief(self.posterior.thinned(KEPT_DRAWS))
        rng = np.random.default_rng(self.posterior.seed)
        yield from zones.preferences(belief, counts, rng, keep_draws=keep_draws)
        in_training = self._training_counts().sum(axis=1).reindex(counts.index, fill_value=0)
        of_training = (in_training / counts.sum(axis=1)).to_numpy()[:, None]
        for part in chunks(len(counts)):
            takers = counts.index[part].to_numpy()
            weight = belief.own_weight(counts[part].to_numpy())
            yield Estimate("own_record_weight", weight, takers)
            if of_training[part].any():
                yield Estimate("training_weight", weight * of_training[part], takers)

    def counts(self) -> pd.DataFrame:
        """Each taker's, from matches and training, on the reference scale."""
        records, _ = self.posterior.problem.context
        counts = pd.DataFrame(self._on_reference_scale(records), records["taker_id"], [*self.zones])
        return pd.concat([counts, self._training_counts()]).groupby(level=0).sum()

    def _training_counts(self) -> pd.DataFrame:
        _, training = self.posterior.problem.context
        return as_match_kicks(training, self.zones, self.split.mean(axis=1))

    def _on_reference_scale(self, records: Rows) -> np.ndarray:
        """Each record's counts as the reference would have drawn them, in expectation.

        A source with a wider centre hands the surplus share of its centre kicks to the sides; one
        with a narrower centre hands a share of its side kicks to the centre.
        """
        counts = np.column_stack([records[zone] for zone in self.zones]).astype(float)
        if not len(counts):
            return counts
        numbers: dict[tuple, int] = {}
        cases = zip(*(records[name] for name in self.circumstances), strict=True)
        case = [numbers.setdefault(x, len(numbers)) for x in cases]
        distinct = dict(zip(self.circumstances, np.array(list(numbers), object).T, strict=True))
        reference = self.split.mean(axis=1)
        here = np.tile(reference, (len(counts), 1))
        here[:, -1] *= np.exp(self.shift(distinct, self.posterior).mean(axis=1))[case]
        here /= here.sum(axis=1, keepdims=True)
        staying = counts * np.minimum(1, reference / here)
        arriving = np.maximum(0, reference - here)
        moved = (counts - staying).sum(axis=1) / (arriving.sum(axis=1) + 1e-12)
        return staying + moved[:, None] * arriving
