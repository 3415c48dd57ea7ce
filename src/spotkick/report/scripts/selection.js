// The link between being picked and scoring, and the average taker beside a first-timer.
import {
  ACCENT,
  INK,
  PAPER,
  RULE,
  curve,
  intervalBar,
  plot,
  priorCurve,
  responsive,
  xAxis,
} from "#charts";
import { percent } from "#format";
import { smoothed } from "#statistics";

const FRAME = { height: 230, marginBottom: 44, marginLeft: 16, marginRight: 16 };

export function mountSelection(section, { selection, draws, first_timer, reach }) {
  if (!selection) return;
  const summaryOf = (row, name) => ({
    estimate: row[name],
    lower: row[`${name}_lower`],
    upper: row[`${name}_upper`],
  });
  const holder = (name) => section.querySelector(`[data-chart=${name}] .chart`);

  const rho = summaryOf(selection, "rho");
  responsive(holder("rho"), (width) => rhoPlot(draws.selection.rho, rho, width));
  if (!first_timer) return;
  const averages = [
    { label: "Average taker", ...summaryOf(reach.taker, "average_prob") },
    { label: "No kick on record", ...summaryOf(first_timer, "chance") },
  ];
  responsive(holder("averages"), (width) => averagesPlot(averages, width));
}

function rhoPlot(draws, summary, width) {
  // LKJ(2) on a single correlation.
  const prior = d3.ticks(-1, 1, 100).map((rho) => [rho, 0.75 * (1 - rho ** 2)]);
  return plot({
    ariaLabel: "The prior and posterior of rho",
    width,
    ...FRAME,
    x: xAxis("Correlation, rho", { domain: [-1, 1], ticks: 5 }),
    y: { axis: null, insetTop: 6 },
    marks: [
      Plot.ruleY([0], { stroke: RULE }),
      Plot.ruleX([0], { stroke: RULE }),
      priorCurve(prior),
      curve(smoothed(draws, [-1, 1]), summary, ACCENT),
      intervalBar(summary, ACCENT),
    ],
  });
}

function averagesPlot(averages, width) {
  const place = { x: "estimate", y: "label" };
  return plot({
    width,
    ...FRAME,
    x: xAxis(null, { tickFormat: ".1~%", ticks: 5, inset: 24, grid: true }),
    y: { axis: null, domain: averages.map((row) => row.label) },
    marks: [
      Plot.ruleY(averages, {
        y: "label",
        x1: "lower",
        x2: "upper",
        stroke: ACCENT,
        strokeWidth: 4,
      }),
      Plot.dot(averages, { ...place, r: 7, fill: ACCENT, stroke: PAPER }),
      Plot.text(averages, {
        ...place,
        text: (row) => `${row.label}: ${percent(row.estimate, 1)}`,
        dy: -20,
        fill: INK,
        fontSize: 14,
        fontWeight: 600,
      }),
    ],
  });
}
