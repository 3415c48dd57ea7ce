// The small posterior density in a table row, on an axis that the whole ranking shares.
import { INK, MUTED, merit } from "#charts";
import { densityOf } from "#data";
import { el, shape } from "#dom";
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
  const area = d3.area(
    ([value]) => x(value),
    FLOOR,
    ([, height]) => FLOOR * (1 - 0.95 * height),
  );
  const d = area.curve(d3.curveBasis)(densityOf(row));
  const line = (path, stroke, width) => shape("path", { d: path, stroke, "stroke-width": width });
  const frame = { class: "strip", viewBox: `0 0 100 ${HEIGHT}`, preserveAspectRatio: "none" };
  return shape(
    "svg",
    { ...frame, role: "img", "aria-label": `${points(row.median)}, from ${ends(row, points)}` },
    shape("path", { class: "shape", d, fill: merit(row.prob_better) }),
    line(`M50,0V${HEIGHT}`, MUTED, 1),
    line(`M${x(row.lower)},${FLOOR}H${x(row.upper)}`, INK, 1.5),
    line(`M${x(row.median)},${FLOOR}h0`, INK, 7),
  );
}
