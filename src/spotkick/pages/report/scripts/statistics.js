// The arithmetic behind the calculators. The tests compare it with the SQL functions.

export const logistic = (logOdds) => 1 / (1 + Math.exp(-logOdds));
/** The approximation that the SQL functions use, so that the two agree. */
export const normalShareBelow = (z) => logistic(1.5976 * z + 0.070566 * z ** 3);

export function betaDensity(alpha, beta) {
  const scale = jStat.betaln(alpha, beta);
  return (p) => Math.exp((alpha - 1) * Math.log(p) + (beta - 1) * Math.log1p(-p) - scale);
}

/** The mean of `value` over [alpha, beta, weight] shapes. With no weights they count equally. */
function mixed(shapes, value) {
  const weightOf = ([, , weight = 1]) => weight;
  return d3.sum(shapes, (shape, i) => weightOf(shape) * value(shape, i)) / d3.sum(shapes, weightOf);
}

const meanOf = ([alpha, beta]) => alpha / (alpha + beta);

/** A quantile of a mixture of Betas: Newton's method, kept inside a shrinking bracket. */
function mixtureQuantile(shapes, share) {
  const densities = shapes.map(([alpha, beta]) => betaDensity(alpha, beta));
  let [low, high] = [0, 1];
  let p = mixed(shapes, meanOf);
  for (let tries = 0; tries < 60; tries++) {
    const excess = mixed(shapes, ([alpha, beta]) => jStat.beta.cdf(p, alpha, beta)) - share;
    if (Math.abs(excess) < 1e-6) break;
    [low, high] = excess > 0 ? [low, p] : [p, high];
    const next = p - excess / mixed(shapes, (_, i) => densities[i](p));
    p = next > low && next < high ? next : (low + high) / 2;
  }
  return p;
}

/** The mean and equal-tailed interval of a mixture of Betas. */
export function betaSummary(shapes, level = 0.95) {
  return {
    estimate: mixed(shapes, meanOf),
    lower: mixtureQuantile(shapes, (1 - level) / 2),
    upper: mixtureQuantile(shapes, (1 + level) / 2),
  };
}

export function drawSummary(draws) {
  return {
    estimate: d3.mean(draws),
    lower: d3.quantile(draws, 0.025),
    upper: d3.quantile(draws, 0.975),
  };
}

/** A kernel density estimate as [value, density] pairs. It falls to zero at the limits. */
export function smoothed(draws, [floor, ceiling] = [0, 1]) {
  const width = Math.max(1.2 * d3.deviation(draws) * draws.length ** -0.2, 1e-4);
  const from = Math.max(floor, d3.min(draws) - 2 * width);
  const to = Math.min(ceiling, d3.max(draws) + 2 * width);
  const kernel = (gap) => Math.exp(-0.5 * (gap / width) ** 2) / (width * Math.sqrt(2 * Math.PI));
  const bounded = (x, draw) =>
    kernel(x - draw) - kernel(x + draw - 2 * floor) - kernel(x + draw - 2 * ceiling);
  return d3
    .quantize(d3.interpolate(from, to), 120)
    .map((x) => [x, d3.mean(draws, (draw) => bounded(x, draw))]);
}

/** The height above which `share` of a gridded density lies. */
export function heightEnclosing(heights, share) {
  const falling = d3.sort(heights, d3.descending);
  const running = d3.cumsum(falling);
  return falling[d3.bisectLeft(running, share * running.at(-1))];
}
