// The arithmetic behind the calculators. The tests compare it with the SQL functions.

export const logistic = (logOdds) => 1 / (1 + Math.exp(-logOdds));
export const normalQuantile = (share) => jStat.normal.inv(share, 0, 1);

export function betaDensity(alpha, beta) {
  const scale = jStat.betaln(alpha, beta);
  return (p) => Math.exp((alpha - 1) * Math.log(p) + (beta - 1) * Math.log1p(-p) - scale);
}

/** A quantile of an equal mixture of Betas: Newton's method, kept inside a shrinking bracket. */
function mixtureQuantile(shapes, share) {
  const densities = shapes.map(([alpha, beta]) => betaDensity(alpha, beta));
  let [low, high] = [0, 1];
  let p = d3.mean(shapes, ([alpha, beta]) => alpha / (alpha + beta));
  for (let tries = 0; tries < 60; tries++) {
    const excess = d3.mean(shapes, ([alpha, beta]) => jStat.beta.cdf(p, alpha, beta)) - share;
    if (Math.abs(excess) < 1e-6) break;
    [low, high] = excess > 0 ? [low, p] : [p, high];
    const next = p - excess / d3.mean(densities, (density) => density(p));
    p = next > low && next < high ? next : (low + high) / 2;
  }
  return p;
}

/** The mean and equal-tailed interval of an equal mixture of [alpha, beta] Betas. */
export function betaSummary(shapes, level = 0.95) {
  return {
    estimate: d3.mean(shapes, ([alpha, beta]) => alpha / (alpha + beta)),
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

/** For each draw of the placement model, the Dirichlet that a taker's counts lead to. */
export function placementShapes({ phi, non_dominant_logit, centre_logit }, counts) {
  return phi.map((concentration, draw) => {
    const odds = [1, Math.exp(non_dominant_logit[draw]), Math.exp(centre_logit[draw])];
    return odds.map((each, zone) => (concentration * each) / d3.sum(odds) + counts[zone]);
  });
}

/** The density of an equal mixture of three-part Dirichlets. */
export function dirichletDensity(shapes) {
  const scales = shapes.map(
    (shape) => jStat.gammaln(d3.sum(shape)) - d3.sum(shape, (part) => jStat.gammaln(part)),
  );
  return (shares) => {
    const [x, y, z] = shares.map(Math.log);
    let total = 0;
    for (let i = 0; i < shapes.length; i++) {
      const shape = shapes[i];
      total += Math.exp(scales[i] + (shape[0] - 1) * x + (shape[1] - 1) * y + (shape[2] - 1) * z);
    }
    return total / shapes.length;
  };
}

/** The height above which `share` of a gridded density lies. */
export function heightEnclosing(heights, share) {
  const falling = d3.sort(heights, d3.descending);
  const running = d3.cumsum(falling);
  return falling[d3.bisectLeft(running, share * running.at(-1))];
}
