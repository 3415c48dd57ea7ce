// The calibration plots, and the folded tables, which print unfolded.
import { ACCENT, MUTED, PAPER, plot, responsive, xAxis } from "#charts";
import { all } from "#dom";
import { count, percent } from "#format";
import { written } from "#saving";

export function mountTrust(section) {
  for (const figure of all(section, ".backtest figure")) {
    const bins = written(figure).rows;
    responsive(figure.querySelector(".chart"), (width) => calibrationPlot(bins, width));
  }
  addEventListener("beforeprint", () => {
    const folded = all(section, "details:not([open])");
    const unfold = (open) => folded.forEach((details) => (details.open = open));
    unfold(true);
    addEventListener("afterprint", () => unfold(false), { once: true });
  });
}

function calibrationPlot(bins, available) {
  const width = Math.min(available, 400);
  const names = ["mean_predicted", "observed_lower", "observed_upper"];
  const shares = d3.cross(bins, names, (bin, name) => bin[name]);
  const domain = d3.nice(...d3.extent(shares), 5);
  const axis = { domain, tickFormat: ".0%", ticks: 5, grid: true };
  const place = { x: "mean_predicted", y: "observed_rate" };
  const title = (bin) =>
    `Forecast ${percent(bin.mean_predicted, 1)}\nHappened ${percent(bin.observed_rate, 1)} of ${count(bin.n)}`;
  return plot({
    ariaLabel: "Forecast against what happened",
    width,
    height: 0.9 * width,
    marginTop: 30,
    marginBottom: 44,
    marginLeft: 44,
    x: xAxis("Forecast", axis),
    y: { ...axis, label: "Happened" },
    marks: [
      Plot.line(d3.zip(domain, domain), { stroke: MUTED, strokeDasharray: "5 4" }),
      Plot.ruleX(bins, { x: place.x, y1: names[1], y2: names[2], stroke: ACCENT, opacity: 0.55 }),
      Plot.dot(bins, { ...place, r: 4.5, fill: ACCENT, stroke: PAPER, title, tip: true }),
    ],
  });
}
