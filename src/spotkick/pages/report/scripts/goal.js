// The heatmap for each foot, with a ball that follows the pointer or the arrow keys.
import { all, el, fill, shape } from "#dom";
import { percent } from "#format";
import { offerSaving } from "#saving";

// In metres. The drawing is in centimetres.
export const POST = 3.66;
export const BAR = 2.44;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const SHADES = ["#fbf3d9", "#c9dcd9", "#86b1d0", "#4277b3", "#1f3f7d"];
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export function mountGoal(section, edition) {
  if (!edition.goal.length) return;
  const lowest = d3.min(edition.goal, (grid) => d3.min(grid.mean));
  const floor = Math.min(Math.floor(lowest * 10) / 10, 0.8);
  const edges = d3.ticks(floor, 1, 10).slice(1, -1);
  const color = {
    type: "threshold",
    domain: edges,
    range: d3.quantize(d3.interpolateRgbBasis(SHADES), edges.length + 1),
  };
  for (const figure of all(section, "[data-foot]")) {
    const grid = edition.goal.find((each) => each.foot === figure.dataset.foot);
    if (grid) offerSaving(figure, edition, () => ({ rows: cellsOf(grid) }));
    if (grid) mountMap(figure, grid, color);
    else figure.replaceChildren(el("p.needs", "No shots on target with this foot have a spot."));
  }
}

function cellsOf({ foot, n_across, n_up, mean, lower, upper }) {
  return mean.map((prob_mean, cell) => ({
    foot,
    x_m: +((((cell % n_across) + 0.5) / n_across - 0.5) * 2 * POST).toFixed(3),
    z_m: +(((Math.floor(cell / n_across) + 0.5) / n_up) * BAR).toFixed(3),
    prob_mean,
    prob_lower: lower[cell],
    prob_upper: upper[cell],
  }));
}

function mountMap(figure, grid, color) {
  const { n_across, n_up } = grid;
  const holder = figure.querySelector(".chart");
  const chart = d3.select(holder).select("svg");
  let spot;

  function moveBall(x, z) {
    spot = [x, z] = [clamp(x, -POST, POST), clamp(z, 0, BAR)];
    chart.select(".ball").attr("transform", `translate(${100 * x} ${-100 * z})`);
    const step = (share, n) => Math.min(Math.floor(share * n), n - 1);
    const cell = step(z / BAR, n_up) * n_across + step((x + POST) / (2 * POST), n_across);
    const readout = [
      el("b", percent(grid.mean[cell])),
      ` (${percent(grid.lower[cell])} to ${percent(grid.upper[cell])})`,
      ` at ${Math.abs(x).toFixed(2)} m ${x < 0 ? "left" : "right"}, ${z.toFixed(2)} m up.`,
      el("small.screen-only", " Point at the goal to move the ball."),
    ];
    fill(figure, { readout });
  }

  const contours = d3.contours().size([n_across, n_up]);
  const transform = `translate(${-100 * POST}) scale(${(200 * POST) / n_across} ${(-100 * BAR) / n_up})`;
  const bands = [0, ...color.domain].map((edge, band) => {
    const d = d3.geoPath()(contours.contour(grid.mean, edge)) ?? "";
    return shape("path", { d, transform, fill: color.range[band] });
  });
  chart.on("pointermove pointerdown", (event) => {
    const [across, down] = d3.pointer(event);
    moveBall(across / 100, -down / 100);
  });
  holder.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    moveBall(spot[0] + 0.1 * arrow[0], spot[1] + 0.1 * arrow[1]);
  };
  moveBall(-2.4, 0.6);
  const tickFormat = (edge, i) => (i % 2 ? "" : percent(edge));
  const style = { fontFamily: "inherit", fontSize: "12px" };
  const legend = Plot.legend({ color, tickFormat, style, width: 250, height: 32, marginTop: 2 });
  fill(figure, { bands, legend });
}
