"""The likelihoods that dominate sampling time, each with its gradient in one pass.

Two savings recur: odds multiply, so `exp` is needed once a player rather than once a kick,
and a sum of logarithms is the logarithm of a running product.
"""

import numba
import numpy as np

kernel = numba.njit(error_model="numpy")

# A running product is folded into the sum of logarithms well before a float would overflow.
LARGE = 1e100


@kernel
def exp_and_one(x: np.ndarray) -> np.ndarray:
    """exp(x) with a 1 appended, as exp(x / 256) ** 256 by Taylor series.

    Unlike libm's exp this vectorises. Relative error is under 1e-12 for |x| <= 50.
    """
    result = np.empty(x.size + 1)
    for i in range(x.size):
        small = x[i] * (1 / 256)
        value = 1.0
        for order in range(10, 0, -1):
            value = 1 + value * (small * (1 / order))
        for _ in range(8):
            value *= value
        result[i] = value
    result[x.size] = 1
    return result


@kernel
def crossed_bernoulli(
    level: np.ndarray,
    taker_effect: np.ndarray,
    keeper_effect: np.ndarray,
    level_start: np.ndarray,
    taker: np.ndarray,
    keeper: np.ndarray,
    success: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """success ~ Bernoulli(logit = level + taker_effect[taker] + keeper_effect[keeper]).

    Kicks are grouped by level; `level_start` holds the bounds. A keeper index one past the last
    is an unknown keeper, whose effect is zero.
    """
    taker_odds, keeper_odds = exp_and_one(taker_effect), exp_and_one(keeper_effect)
    d_level = np.zeros(level.size)
    d_taker, d_keeper = np.zeros(taker_odds.size), np.zeros(keeper_odds.size)
    log_likelihood, product = 0.0, 1.0
    for group in range(level.size):
        level_odds, residuals = np.exp(level[group]), 0.0
        for i in range(level_start[group], level_start[group + 1]):
            odds = level_odds * taker_odds[taker[i]] * keeper_odds[keeper[i]]
            failure = 1 / (1 + odds)
            residual = success[i] - 1 + failure
            d_taker[taker[i]] += residual
            d_keeper[keeper[i]] += residual
            residuals += residual
            product *= failure * (success[i] * odds + (1 - success[i]))
            if product < 1 / LARGE:
                log_likelihood += np.log(product)
                product = 1.0
        d_level[group] = residuals
    return np.array(log_likelihood + np.log(product)), d_level, d_taker[:-1], d_keeper[:-1]


@kernel
def binomial_logit(
    log_odds: np.ndarray, n_trials: np.ndarray, n_successes: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """n_successes ~ Binomial(n_trials, logit = log_odds), less the constant."""
    odds = exp_and_one(log_odds)[:-1]
    log_likelihood = 0.0
    for i in range(odds.size):
        log_likelihood += n_successes[i] * log_odds[i] - n_trials[i] * np.log(1 + odds[i])
    return np.array(log_likelihood), n_successes - n_trials * odds / (1 + odds)


@kernel
def softmax_choice(
    utility: np.ndarray, choice_start: np.ndarray, candidate: np.ndarray, chosen: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """chosen ~ Categorical(softmax of utility over that choice's candidates).

    `candidate` lists every choice's candidates end to end; `choice_start` holds the bounds.
    """
    weight = exp_and_one(utility)
    exposure, d_utility = np.zeros(utility.size), np.zeros(utility.size)
    log_likelihood, product = 0.0, 1.0
    for choice in range(chosen.size):
        first, end = choice_start[choice], choice_start[choice + 1]
        total = 0.0
        for i in range(first, end):
            total += weight[candidate[i]]
        share = 1 / total
        for i in range(first, end):
            exposure[candidate[i]] += share
        d_utility[chosen[choice]] += 1
        product *= weight[chosen[choice]] * share
        if product < 1 / LARGE:
            log_likelihood += np.log(product)
            product = 1.0
    for i in range(utility.size):
        d_utility[i] -= weight[i] * exposure[i]
    return np.array(log_likelihood + np.log(product)), d_utility
