// A ranked player's posterior draws, as whole thousandths of log-odds.
import { normalQuantile } from "#statistics";

/**
 * Gives each row of each ranking `effects()`. They are the kept draws for the rows that are
 * `is_drawn`, which `bytes` holds in order, and simulated ones for the rest.
 */
export function attachEffects(rankings, parameters, bytes) {
  const kept = new Int16Array(bytes.length / 2);
  for (let i = 0; i < kept.length; i++) {
    kept[i] = bytes[i] | (bytes[kept.length + i] << 8);
  }
  let start = 0;
  for (const ranking of rankings.filter((each) => each.has_filters && each.rows.length)) {
    const spreads = parameters[ranking.model][`${ranking.role}_sd`];
    const simulate = simulator(spreads);
    ranking.rows.forEach((row, place) => {
      let effects = row.is_drawn ? kept.subarray(start, (start += spreads.length)) : undefined;
      row.effects = () => (effects ??= simulate(row, place));
    });
  }
}

/**
 * A short record hardly moves the prior. So its draws are Normal, with the moments that packing.py
 * gives: further from the average, and wider, in the draws where all players differ more.
 */
function simulator(spreads) {
  const n = spreads.length;
  const typical = Math.sqrt(d3.mean(spreads, (spread) => spread ** 2));
  const widths = Float64Array.from(spreads, (spread) => spread / typical);
  const [centre, scale] = [d3.mean(spreads), d3.deviation(spreads)];
  const leans = Float64Array.from(spreads, (spread) => (spread - centre) / scale);
  const evenly = d3.range(n).map((i) => normalQuantile((i + 0.5) / n));
  // Each shuffle of those serves n players, who start at different places in it.
  const noises = [];
  return ({ mean, slope, sd }, place) => {
    const list = Math.floor(place / n);
    const noise = (noises[list] ??= d3.shuffler(d3.randomLcg(list + 1))([...evenly]));
    const effects = new Int16Array(n);
    for (let draw = 0; draw < n; draw++) {
      const expected = mean + slope * leans[draw];
      effects[draw] = Math.round(expected + sd * widths[draw] * noise[(place + draw) % n]);
    }
    return effects;
  };
}
