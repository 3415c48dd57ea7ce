"""The `placement` model's beliefs by simulation, from SciPy's densities."""

import numpy as np
from scipy import stats
from scipy.special import softmax


def true_chances(draws, counts, repeats=500):
    """Draws of a taker's chances of (dominant, non-dominant, centre), by zone, repeat and draw."""
    phi, weak, centre, share, habit_phi = (
        np.array(draws[name])
        for name in ("phi", "non_dominant_logit", "centre_logit", "habit_share", "habit_phi")
    )
    prior, n_sides = phi * softmax([0 * phi, weak, centre], axis=0), counts[0] + counts[1]
    kinds = np.array([prior[:2], habit_phi * prior[:2] / prior[:2].sum(axis=0)])
    fits = stats.betabinom.logpmf(counts[0], n_sides, kinds[:, 0], kinds[:, 1])
    prob_strong = softmax(np.log([1 - share, share]) + fits, axis=0)[1]

    rng, size = np.random.default_rng(0), (repeats, len(phi))
    own, other = np.where(rng.random(size) < prob_strong, kinds[1][:, None], kinds[0][:, None])
    dominant = rng.beta(own + counts[0], other + counts[1])
    middle = rng.beta(prior[2] + counts[2], prior[:2].sum(axis=0) + n_sides, size)
    return np.array([(1 - middle) * dominant, (1 - middle) * (1 - dominant), middle])
