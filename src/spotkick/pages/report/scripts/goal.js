// The heatmap for each foot, with a ball that follows the pointer or the arrow keys.
import { INK, responsive } from "#charts";
import { all, el } from "#dom";
import { percent } from "#format";
import { BALL_RADIUS, BAR, POST, goalPlot } from "#goal_frame";
import { offerSaving } from "#saving";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const SHADES = ["#fbf3d9", "#c9dcd9", "#86b1d0", "#4277b3", "#1f3f7d"];
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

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
    if (grid) mountMap(figure, grid, color, edition.centre_half_width_m);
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

/** The surface is smooth, so a quarter of the cells draw the same contours, and far sooner. */
function coarser({ mean, n_across, n_up }) {
  const [width, height] = [n_across >> 1, n_up >> 1];
  const means = d3.cross(d3.range(height), d3.range(width), (up, across) => {
    const cell = 2 * (up * n_across + across);
    return (mean[cell] + mean[cell + 1] + mean[cell + n_across] + mean[cell + n_across + 1]) / 4;
  });
  return { means, width, height };
}

function mountMap(figure, grid, color, centre) {
  const holder = figure.querySelector(".chart");
  const readout = figure.querySelector(".readout");
  let spot = [-2.4, 0.6];
  let chart, ball;

  function moveBall(x, z) {
    spot = [x, z] = [clamp(x, -POST, POST), clamp(z, 0, BAR)];
    ball.attr("cx", chart.scale("x").apply(x)).attr("cy", chart.scale("y").apply(z));
    const across = Math.min(
      Math.floor(((x + POST) / (2 * POST)) * grid.n_across),
      grid.n_across - 1,
    );
    const up = Math.min(Math.floor((z / BAR) * grid.n_up), grid.n_up - 1);
    const cell = up * grid.n_across + across;
    readout.replaceChildren(
      el("b", percent(grid.mean[cell])),
      ` (${percent(grid.lower[cell])} to ${percent(grid.upper[cell])})`,
      ` at ${Math.abs(x).toFixed(2)} m ${x < 0 ? "left" : "right"}, ${z.toFixed(2)} m up.`,
      el("small.screen-only", " Point at the goal to move the ball."),
    );
  }

  responsive(holder, (width) => {
    const { means, ...size } = coarser(grid);
    const cells = { ...size, x1: -POST, x2: POST, y1: 0, y2: BAR };
    const behind = Plot.contour(means, {
      ...cells,
      thresholds: [0, ...color.domain],
      fill: "value",
      value: Plot.identity,
    });
    chart = goalPlot({ width, centre, surround: 0.2, color, behind });
    const metre = chart.scale("x").apply(1) - chart.scale("x").apply(0);
    ball = d3
      .select(chart)
      .append("circle")
      .attr("class", "ball")
      .attr("r", BALL_RADIUS * metre);
    ball.attr("fill", "white").attr("stroke", INK).attr("stroke-width", 1.5);
    chart.onpointermove = chart.onpointerdown = (event) => {
      const [left, top] = d3.pointer(event, chart);
      moveBall(chart.scale("x").invert(left), chart.scale("y").invert(top));
    };
    moveBall(...spot);
    return chart;
  });

  holder.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    moveBall(spot[0] + 0.1 * arrow[0], spot[1] + 0.1 * arrow[1]);
  };
  const tickFormat = (edge, i) => (i % 2 ? "" : percent(edge));
  const style = { fontFamily: "inherit", fontSize: "12px" };
  const legend = Plot.legend({ color, tickFormat, style, width: 250, height: 32, marginTop: 2 });
  readout.replaceWith(el("div.goal-foot", legend));
  legend.before(readout);
}
