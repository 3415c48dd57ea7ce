"""The likelihoods that dominate sampling time, each with its gradient in one pass.

Two savings recur: odds multiply, so `exp` is needed once a player rather than once a kick,
and a sum of logarithms is the logarithm of a running product.
"""

import numba
import numpy as np

kernel = numba.njit(error_model="numpy")
type Vector = np.ndarray
type Results = tuple[np.ndarray, ...]  # the log likelihood, then each parameter's gradient

# A running product is folded into the sum of logarithms well before a float would overflow.
LARGE = 1e100


@kernel
def exp(x: np.ndarray) -> np.ndarray:
    """As exp(x / 256) ** 256, by Taylor series.

    Unlike libm's exp this vectorises. Relative error is under 1e-12 for |x| <= 50.
    """
    result = np.empty(x.size)
    for i in range(x.size):
        small = x[i] * (1 / 256)
        value = 1.0
        for order in range(10, 0, -1):
            value = 1 + value * (small * (1 / order))
        for _ in range(8):
            value *= value
        result[i] = value
    return result


@kernel
def crossed_bernoulli(
    a: Vector, b: Vector, c: Vector, in_a: Vector, in_b: Vector, in_c: Vector, success: Vector
) -> Results:
    """success ~ Bernoulli(logit = a[in_a] + b[in_b] + c[in_c]). Quickest if `in_a` is sorted."""
    odds_a, odds_b, odds_c = exp(a), exp(b), exp(c)
    d_a, d_b, d_c = np.zeros(a.size), np.zeros(b.size), np.zeros(c.size)
    log_likelihood, product = 0.0, 1.0
    run, run_odds, run_residuals = in_a[0], odds_a[in_a[0]], 0.0
    for i in range(success.size):
        if in_a[i] != run:
            d_a[run] += run_residuals
            run, run_odds, run_residuals = in_a[i], odds_a[in_a[i]], 0.0
        odds = run_odds * odds_b[in_b[i]] * odds_c[in_c[i]]
        failure = 1 / (1 + odds)
        residual = success[i] - 1 + failure
        run_residuals += residual
        d_b[in_b[i]] += residual
        d_c[in_c[i]] += residual
        product *= failure * (success[i] * odds + (1 - success[i]))
        if product < 1 / LARGE:
            log_likelihood += np.log(product)
            product = 1.0
    d_a[run] += run_residuals
    return np.array(log_likelihood + np.log(product)), d_a, d_b, d_c


@kernel
def binomial_logit(log_odds: Vector, n_trials: Vector, n_successes: Vector) -> Results:
    """n_successes ~ Binomial(n_trials, logit = log_odds), less the constant."""
    odds = exp(log_odds)
    log_likelihood = 0.0
    for i in range(odds.size):
        log_likelihood += n_successes[i] * log_odds[i] - n_trials[i] * np.log(1 + odds[i])
        odds[i] = n_successes[i] - n_trials[i] * odds[i] / (1 + odds[i])
    return np.array(log_likelihood), odds


@kernel
def beta_binomial(alpha: Vector, beta: Vector, n_trials: Vector, n_successes: Vector) -> Results:
    """n_successes ~ Beta-binomial(n_trials, alpha, beta), less the constant.

    Trial by trial as from an urn, which for a few trials is far cheaper than gamma functions.
    """
    d_alpha, d_beta = np.zeros(alpha.size), np.zeros(beta.size)
    log_likelihood, product = 0.0, 1.0
    for i in range(alpha.size):
        for earlier in range(n_trials[i]):
            is_success = earlier < n_successes[i]
            alike = alpha[i] + earlier if is_success else beta[i] + (earlier - n_successes[i])
            share = 1 / (alpha[i] + beta[i] + earlier)
            d_alpha[i] += is_success / alike - share
            d_beta[i] += (1 - is_success) / alike - share
            product *= alike * share
            if product < 1 / LARGE:
                log_likelihood += np.log(product)
                product = 1.0
    return np.array(log_likelihood + np.log(product)), d_alpha, d_beta


@kernel
def softmax_choice(utility: Vector, candidates: np.ndarray, chosen: Vector) -> Results:
    """chosen ~ Categorical(softmax(utility[candidates])), where `candidates` has a row a choice."""
    weight = exp(utility)
    exposure, d_utility = np.zeros(utility.size), np.zeros(utility.size)
    log_likelihood, product = 0.0, 1.0
    for i in range(chosen.size):
        total = 0.0
        for place in range(candidates.shape[1]):
            total += weight[candidates[i, place]]
        share = 1 / total
        for place in range(candidates.shape[1]):
            exposure[candidates[i, place]] += share
        d_utility[candidates[i, chosen[i]]] += 1
        product *= weight[candidates[i, chosen[i]]] * share
        if product < 1 / LARGE:
            log_likelihood += np.log(product)
            product = 1.0
    for i in range(utility.size):
        d_utility[i] -= weight[i] * exposure[i]
    return np.array(log_likelihood + np.log(product)), d_utility
