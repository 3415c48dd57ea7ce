// The link between being picked and scoring.
import { densityPlot, responsive } from "#charts";
import { written } from "#saving";
import { smoothed } from "#statistics";

export function mountSelection(section, { draws }) {
  const figure = section.querySelector("figure");
  if (!figure) return;
  const [{ rho, ...bounds }] = written(figure).rows;
  const curves = [{ pairs: smoothed(draws.selection.rho, [-1, 1]), estimate: rho, ...bounds }];
  // LKJ(2) on a single correlation.
  const prior = d3.ticks(-1, 1, 100).map((rho) => [rho, 0.75 * (1 - rho ** 2)]);
  const x = { domain: [-1, 1], tickFormat: ".1f" };
  responsive(figure.querySelector(".chart"), (width) =>
    densityPlot({ label: "Correlation, rho", width, x, prior, curves }),
  );
}
