// The calibration plots, and the folded tables, which print unfolded.
import { ACCENT, MUTED, PAPER, plot, responsive, xAxis } from "#charts";
import { all } from "#dom";
import { count, percent } from "#format";

export function mountTrust(section, edition) {
  for (const figure of all(section, "[data-task]")) {
    const bins = edition.calibration.filter((bin) => bin.task === figure.dataset.task);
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
  const shares = bins.flatMap((bin) => [
    bin.mean_predicted,
    bin.observed_lower,
    bin.observed_upper,
  ]);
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
      Plot.line(
        domain.map((end) => [end, end]),
        { stroke: MUTED, strokeDasharray: "5 4" },
      ),
      Plot.ruleX(bins, {
        x: place.x,
        y1: "observed_lower",
        y2: "observed_upper",
        stroke: ACCENT,
        strokeOpacity: 0.55,
      }),
      Plot.dot(bins, { ...place, r: 4.5, fill: ACCENT, stroke: PAPER, title, tip: true }),
    ],
  });
}
