// The 95% interval of a rank, as macros/functions/steps/rank_ranges.sql has it.
import { normalShareBelow } from "#statistics";

/** For whole careers. Every one of the `rows` must have its draws. */
export function rangeFromDraws(row, rows, goodSign) {
  const own = row.effects();
  const places = new Int32Array(own.length).fill(1);
  for (const rival of rows) {
    const [a, b] = goodSign > 0 ? [rival.effects(), own] : [own, rival.effects()];
    // The sign bit is set where a > b. Millions of guesses at a branch would be slow.
    for (let draw = 0; draw < own.length; draw++) places[draw] += (b[draw] - a[draw]) >>> 31;
  }
  const [lower, upper] = [0.025, 0.975].map((share) => +d3.quantile(places, share).toFixed(6));
  return [Math.floor(lower), Math.ceil(upper)];
}

/** For `rows` judged on chosen kicks, whose effects are Normal. Gives the range of any of them. */
export function rangesFromNormals(rows) {
  const kindOf = ({ centre, width }) => 1000 * centre + width;
  const kinds = [...d3.group(rows, kindOf).values()];
  const ranges = new Map();

  function ahead(own, z, ofHimself) {
    let [n, variance] = [-ofHimself, -ofHimself * (1 - ofHimself)];
    for (const alike of kinds) {
      const { centre, width } = alike[0];
      const share = normalShareBelow((centre - own.centre - z * own.width) / width);
      n += alike.length * share;
      variance += alike.length * share * (1 - share);
    }
    return { n, variance: Math.max(variance, 0) };
  }

  function range(own) {
    const middle = ahead(own, 0, 0.5).n;
    return [ahead(own, 1.96, 0.025), ahead(own, -1.96, 0.975)].map(({ n, variance }, isWorst) => {
      const reach = Math.sqrt((n - middle) ** 2 + 1.96 ** 2 * variance);
      const nAhead = Math.round(middle + (isWorst ? reach : -reach));
      return 1 + Math.min(Math.max(nAhead, 0), rows.length - 1);
    });
  }
  return (row) => ranges.get(kindOf(row)) ?? ranges.set(kindOf(row), range(row)).get(kindOf(row));
}
