// Three shares that sum to one, as a point in a triangle.
import { shape } from "#dom";
import { heightEnclosing } from "#statistics";
import { sharesDensity } from "#zone_beliefs";

// Of the triangle in placement.html, whose base runs from the origin.
const [SIDE, TOP] = [400, -346];
const CELLS = 90;

const toPoint = ([, other, centre]) => [SIDE * (other + centre / 2), centre * TOP];

/** The rings around the smallest region that holds 95% of the belief. */
function region(kinds, zones) {
  const density = sharesDensity(kinds);
  // The grid covers each share's interval twice over, so it is as fine as the region is small.
  const [others, centres] = zones.slice(1).map(({ lower, upper }) => {
    const margin = 0.6 * (upper - lower);
    return d3.scaleLinear([0, CELLS], [Math.max(lower - margin, 0), Math.min(upper + margin, 1)]);
  });
  const sharesAt = (i, j) => [1 - others(i) - centres(j), others(i), centres(j)];
  const heights = d3.cross(d3.range(CELLS), d3.range(CELLS), (j, i) => {
    const shares = sharesAt(i + 0.5, j + 0.5);
    return shares[0] > 0 ? density(shares) : 0;
  });
  const { coordinates } = d3
    .contours()
    .size([CELLS, CELLS])
    .contour(heights, heightEnclosing(heights, 0.95));
  return coordinates.flat().map((ring) => ring.map(([i, j]) => toPoint(sharesAt(i, j))));
}

export function ternaryPlot({ beliefs, zones, everyone, raw }) {
  const fewDraws = beliefs.filter((_, draw) => draw % Math.ceil(beliefs.length / 200) === 0);
  const ends = [everyone, raw].filter(Boolean).map(toPoint);
  const mark = (shares, kind, rx) => {
    const [x, y] = toPoint(shares);
    return shape("rect", { x: x - 4, y: y - 4, width: 8, height: 8, rx, class: `mark ${kind}` });
  };
  const estimate = zones.map((zone) => zone.estimate);
  return [
    region(fewDraws.flat(), zones).map((points) => shape("polygon", { points, class: "region" })),
    shape("polyline", { points: ends, stroke: "var(--muted)", "stroke-dasharray": "2 3" }),
    mark(everyone, "", 0),
    raw && mark(raw, "hollow rival", 4),
    mark(estimate, "accent", 4),
  ];
}
