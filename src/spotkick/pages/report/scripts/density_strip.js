// The small posterior density in a table row, on an axis that the whole ranking shares.
import { INK, MUTED, merit } from "#charts";
import { densityOf } from "#data";
import { el } from "#dom";
import { ends, points, pointsTick } from "#format";

const HEIGHT = 36;
const FLOOR = HEIGHT - 5;

/** From a change in probability to a percentage of the strip's width. */
export function sharedAxis(rows) {
  const reach = 1.25 * d3.max(rows, (row) => Math.max(-row.lower, row.upper));
  return d3.scaleLinear([-reach, reach], [0, 100]);
}

export function axisLabels(x) {
  const ticks = x.ticks(4).filter((tick) => Math.abs(x(tick) - 50) < 46);
  const label = (tick) => el("small", { style: `left: ${x(tick)}%` }, pointsTick(tick));
  return el("div.strip-axis", ticks.map(label));
}

export function densityStrip(row, x) {
  const svg = d3
    .create("svg")
    .attr("class", "strip")
    .attr("viewBox", `0 0 100 ${HEIGHT}`)
    .attr("preserveAspectRatio", "none")
    .attr("role", "img")
    .attr("aria-label", `${points(row.median)}, from ${ends(row, points)}`);
  const area = d3.area(
    ([value]) => x(value),
    FLOOR,
    ([, height]) => FLOOR * (1 - 0.95 * height),
  );
  const line = (path, colour, width) =>
    svg.append("path").attr("d", path).attr("stroke", colour).attr("stroke-width", width);

  svg
    .append("path")
    .attr("class", "shape")
    .attr("d", area.curve(d3.curveBasis)(densityOf(row)))
    .attr("fill", merit(row.prob_better));
  line(`M50,0V${HEIGHT}`, MUTED, 1);
  line(`M${x(row.lower)},${FLOOR}H${x(row.upper)}`, INK, 1.5);
  line(`M${x(row.median)},${FLOOR}h0`, INK, 7).attr("stroke-linecap", "round");
  return svg.node();
}
