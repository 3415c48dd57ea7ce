// Three shares that sum to one, as a point in a triangle.
import { ACCENT, HALO, INK, MUTED, PAPER, RIVAL, RULE, plot } from "#charts";
import { percent } from "#format";
import { heightEnclosing } from "#statistics";
import { sharesDensity } from "#zone_beliefs";
import { ZONES } from "#zones";

const TOP = Math.sqrt(3) / 2;
const CELLS = 90;

const toPoint = ([, other, centre]) => [other + centre / 2, centre * TOP];

function toShares([x, y]) {
  const centre = y / TOP;
  const other = x - centre / 2;
  return [1 - other - centre, other, centre];
}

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

function frame() {
  const corners = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
  const turned = (shares, zone) => shares.map((_, i) => shares[(i + 3 - zone) % 3]);
  const guides = d3.cross([0, 1, 2], [0.2, 0.4, 0.6, 0.8], (zone, share) => ({
    zone,
    share,
    from: toPoint(turned([share, 1 - share, 0], zone)),
    to: toPoint(turned([share, 0, 1 - share], zone)),
  }));
  // Each zone's scale runs along the side that ends at its corner.
  const offsets = [{ dy: 11 }, { dx: 18 }, { dx: -18 }];
  const cornerLabels = [
    { textAnchor: "start", dy: 30 },
    { textAnchor: "end", dy: 30 },
    { dy: -13 },
  ];
  return [
    guides.map(({ from, to }) => Plot.line([from, to], { stroke: RULE, strokeWidth: 1 })),
    Plot.line(corners.map(toPoint), { curve: "linear-closed", stroke: MUTED, strokeWidth: 1 }),
    guides.map(({ zone, share, from }) =>
      Plot.text([from], {
        text: () => percent(share),
        fill: MUTED,
        fontSize: 11,
        ...offsets[zone],
      }),
    ),
    ZONES.map(({ label }, zone) =>
      Plot.text([toPoint(corners[zone])], {
        text: () => label,
        fontWeight: 600,
        fill: INK,
        ...HALO,
        ...cornerLabels[zone],
      }),
    ),
  ];
}

export function ternaryPlot({ beliefs, zones, everyone, raw }, available) {
  const width = Math.min(available, 520);
  const estimate = toPoint(zones.map((zone) => zone.estimate));
  const ends = [everyone, raw].filter(Boolean).map(toPoint);
  const fewDraws = beliefs.filter((_, draw) => draw % Math.ceil(beliefs.length / 200) === 0);
  return plot({
    ariaLabel: "The split of kicks among the three zones",
    width,
    height: (width - 20) * TOP + 66,
    margin: 10,
    marginTop: 26,
    marginBottom: 40,
    x: { domain: [0, 1], axis: null },
    y: { domain: [0, TOP], axis: null },
    marks: [
      frame(),
      region(fewDraws.flat(), zones).map((ring) =>
        Plot.line(ring, {
          className: "region",
          fill: ACCENT,
          fillOpacity: 0.16,
          stroke: ACCENT,
          strokeWidth: 1,
        }),
      ),
      Plot.line(ends, { stroke: MUTED, strokeWidth: 1, strokeDasharray: "2 3" }),
      Plot.dot(ends.slice(0, 1), { r: 5, symbol: "square", fill: INK }),
      Plot.dot(ends.slice(1), { r: 5, fill: PAPER, stroke: RIVAL, strokeWidth: 2.5 }),
      Plot.dot([estimate], { r: 6, fill: ACCENT, stroke: PAPER }),
    ],
  });
}
