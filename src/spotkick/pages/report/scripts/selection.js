// The link between being picked and scoring.
import { ACCENT, RULE, curve, intervalBar, plot, priorCurve, responsive, xAxis } from "#charts";
import { smoothed } from "#statistics";

const FRAME = { height: 230, marginBottom: 44, marginLeft: 16, marginRight: 16 };

export function mountSelection(section, { selection, draws }) {
  if (!selection) return;
  const rho = { estimate: selection.rho, lower: selection.rho_lower, upper: selection.rho_upper };
  const holder = section.querySelector("[data-chart=rho] .chart");
  responsive(holder, (width) => rhoPlot(draws.selection.rho, rho, width));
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
