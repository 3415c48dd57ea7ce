"""What dominates sampling time: the likelihoods and the effects' coordinates, with gradients.

Two savings recur: odds multiply, so `exp` is needed once a player rather than once a kick,
and a sum of logarithms is the logarithm of a running product.
"""

import numba
import numpy as np

kernel = numba.njit(error_model="numpy")
# Its sums may be added in any order, so that they vectorise. The order is fixed when it compiles.
summing_kernel = numba.njit(error_model="numpy", fastmath={"reassoc"})
type Vector = np.ndarray
type Results = tuple[np.ndarray, ...]  # the log likelihood, then each parameter's gradient

# A running product is folded into the sum of logarithms well before a float would overflow.
LARGE = 1e100
# What a weak prior says of an intercept. It keeps `deviations` defined where there is no data.
PRIOR_INFORMATION = 0.2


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
    if not success.size:
        return np.array(log_likelihood), d_a, d_b, d_c
    run, run_odds, run_residuals = in_a[0], odds_a[in_a[0]], 0.0
    for i in range(success.size):
        of_a, of_b, of_c, is_success = in_a[i], in_b[i], in_c[i], float(success[i])
        if of_a != run:
            d_a[run] += run_residuals
            run, run_odds, run_residuals = of_a, odds_a[of_a], 0.0
        odds = run_odds * odds_b[of_b] * odds_c[of_c]
        failure = 1 / (1 + odds)
        residual = is_success - 1 + failure
        run_residuals += residual
        d_b[of_b] += residual
        d_c[of_c] += residual
        product *= failure * (is_success * odds + (1 - is_success))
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
def from_urn(alpha: float, beta: float, n_trials: int, n_successes: int) -> tuple[float, ...]:
    """A Beta-binomial trial by trial, which for a few trials is far cheaper than gamma functions.

    The chance, less the constant, is `product * exp(folded)`. Then come its log's derivatives.
    """
    product, folded, d_alpha, d_beta = 1.0, 0.0, 0.0, 0.0
    for earlier in range(n_trials):
        is_success = earlier < n_successes
        alike = alpha + earlier if is_success else beta + (earlier - n_successes)
        share = 1 / (alpha + beta + earlier)
        d_alpha += is_success / alike - share
        d_beta += (1 - is_success) / alike - share
        product *= alike * share
        if product < 1 / LARGE:
            folded += np.log(product)
            product = 1.0
    return product, folded, d_alpha, d_beta


@kernel
def beta_binomial(alpha: Vector, beta: Vector, n_trials: Vector, n_successes: Vector) -> Results:
    """n_successes ~ Beta-binomial(n_trials, alpha, beta), less the constant."""
    d_alpha, d_beta, products = np.empty(alpha.size), np.empty(beta.size), np.empty(alpha.size)
    log_likelihood = 0.0
    for i in range(alpha.size):
        urn = from_urn(alpha[i], beta[i], n_trials[i], n_successes[i])
        products[i], folded, d_alpha[i], d_beta[i] = urn
        log_likelihood += folded
    return np.array(log_likelihood + sum_of_logs(products)), d_alpha, d_beta


@kernel
def beta_binomial_mixture(
    weights: Vector, a: Vector, b: Vector, c: Vector, d: Vector, n_trials: Vector, n_hits: Vector
) -> Results:
    """n_hits ~ Beta-binomial(n_trials, a, b) or (n_trials, c, d), by weight, less the constant."""
    d_a, d_b, d_c, d_d = np.empty(a.size), np.empty(a.size), np.empty(a.size), np.empty(a.size)
    d_weights, totals, log_likelihood = np.zeros(2), np.empty(a.size), 0.0
    for i in range(a.size):
        first, first_folded, by_a, by_b = from_urn(a[i], b[i], n_trials[i], n_hits[i])
        second, second_folded, by_c, by_d = from_urn(c[i], d[i], n_trials[i], n_hits[i])
        if first_folded or second_folded:
            folded = max(first_folded, second_folded)
            first *= np.exp(first_folded - folded)
            second *= np.exp(second_folded - folded)
            log_likelihood += folded
        totals[i] = weights[0] * first + weights[1] * second
        first, second = first / totals[i], second / totals[i]
        d_weights[0] += first
        d_weights[1] += second
        d_a[i], d_b[i] = weights[0] * first * by_a, weights[0] * first * by_b
        d_c[i], d_d[i] = weights[1] * second * by_c, weights[1] * second * by_d
    return np.array(log_likelihood + sum_of_logs(totals)), d_weights, d_a, d_b, d_c, d_d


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


@kernel
def sum_of_logs(x: Vector) -> float:
    """Of numbers up to 1."""
    total, product = 0.0, 1.0
    for i in range(x.size):
        product *= x[i]
        if product < 1 / LARGE:
            total += np.log(product)
            product = 1.0
    return total + np.log(product)


@summing_kernel
def deviations(
    value: Vector, pull: Vector, sd: Vector, information: Vector, is_stretched: Vector
) -> Results:
    """Effects less their prior mean, from the coordinates `Shrunk` or, if stretched, `Contrasts`.

        q = (1 + information * sd^2) ^ -1/2         so that sd * q is an effect's likely spread
        u = value + sd * q * pull
        deviation = sd * q * u + sd^3 * q^2 * information * stretch * sum(q * information * u)

    Then the log Jacobian, and q and the sums, which the gradient needs.
    """
    s, q, result = sd[()], np.empty(value.size), np.empty(value.size)
    for i in range(q.size):
        q[i] = 1 / np.sqrt(1 + information[i] * s * s)
    total, left, along = PRIOR_INFORMATION, PRIOR_INFORMATION, 0.0
    for i in range(q.size):
        weight = q[i] * information[i]
        total += information[i]
        left += weight * q[i]
        along += weight * (value[i] + s * q[i] * pull[i])
    narrowing = np.sqrt(left / total) if is_stretched[()] else 1.0
    log_jacobian = q.size * np.log(s) + sum_of_logs(q) - np.log(narrowing)
    stretch = is_stretched[()] / (narrowing * (1 + narrowing) * total)
    shift = s * stretch * along
    for i in range(q.size):
        result[i] = s * q[i] * (value[i] + s * q[i] * (pull[i] + shift * information[i]))
    sums = np.empty(4)
    sums[0], sums[1], sums[2], sums[3] = left * is_stretched[()], narrowing, stretch, along
    return result, np.array(log_jacobian), q, sums


@summing_kernel
def deviations_pullback(
    value: Vector,
    pull: Vector,
    sd: Vector,
    information: Vector,
    q: Vector,
    sums: Vector,
    d_deviation: Vector,
    d_log_jacobian: Vector,
) -> Results:
    """The gradient with respect to `value`, `pull` and `sd`, from that of `deviations`' results."""
    s, left, narrowing, stretch, along = sd[()], sums[0], sums[1], sums[2], sums[3]
    shift = s * stretch * along
    # Each is a sum's derivative: of the deviations, `along`, `left` and the logarithms of q.
    by_shift, by_sd, along_by_sd, left_by_sd, spreads_by_sd = 0.0, 0.0, 0.0, 0.0, 0.0
    for i in range(q.size):
        square, drift = q[i] * q[i], s * q[i] * pull[i]
        weight, u = square * information[i], value[i] + drift
        by_shift += d_deviation[i] * weight
        by_sd += (
            d_deviation[i] * square * q[i] * (u + drift + 2 * s * q[i] * shift * information[i])
        )
        along_by_sd += weight * (square * pull[i] - s * q[i] * information[i] * u)
        left_by_sd -= 2 * s * weight * weight
        spreads_by_sd += square
    by_shift *= s * s
    log_narrowing_by_sd = left_by_sd / (2 * left) if left else 0.0
    log_stretch_by_sd = -log_narrowing_by_sd * (1 + 2 * narrowing) / (1 + narrowing)
    by_sd += by_shift * stretch * (along + s * along_by_sd + s * along * log_stretch_by_sd)
    by_sd += d_log_jacobian[()] * (spreads_by_sd / s - log_narrowing_by_sd)
    d_value, d_pull = np.empty(q.size), np.empty(q.size)
    for i in range(q.size):
        d_value[i] = s * q[i] * (d_deviation[i] + by_shift * stretch * information[i])
        d_pull[i] = s * q[i] * d_value[i]
    return d_value, d_pull, np.array(by_sd)
