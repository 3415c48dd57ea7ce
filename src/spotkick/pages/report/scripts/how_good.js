// A record against a Beta prior, as how_good does in SQL.
import { densityPlot } from "#charts";
import { all, el } from "#dom";
import { count, counted, ends, percent } from "#format";
import { bindSliders } from "#sliders";
import { betaDensity, betaSummary } from "#statistics";

export function mountHowGood(section, edition) {
  const { fitted, population } = edition;
  const priorBoxes = all(section, "[name^=prior]");

  const redraw = bindSliders(section, edition, ({ goals, kicks, prior_rate, prior_kicks }) => {
    if (goals > kicks) {
      return { problem: `${counted(goals, "goal")} cannot come from ${counted(kicks, "kick")}.` };
    }
    // The boxes start at the fitted prior, rounded.
    const isFitted = fitted && priorBoxes.every((box) => box.value === box.defaultValue);
    const rate = isFitted ? fitted.prior_rate : prior_rate / 100;
    const worth = isFitted ? fitted.prior_kicks : prior_kicks;
    const level = Number(section.querySelector("select").value);
    const prior = [rate * worth, (1 - rate) * worth];
    const posterior = [prior[0] + goals, prior[1] + kicks - goals];
    const summary = betaSummary([posterior], level);
    const stated = isFitted
      ? `population := '${population}'`
      : `prior_rate := ${+rate.toPrecision(12)}, prior_kicks := ${worth}`;
    return {
      answer: [
        `After ${count(goals)} from ${count(kicks)}, expect `,
        el("b", percent(summary.estimate, 1)),
        ` (${ends(summary, percent, 1)}). `,
        `The record carries ${percent(kicks / (kicks + worth), 1)} of the weight.`,
      ],
      sql: `from how_good(${goals}, ${kicks}, ${stated}, level := ${level})`,
      chart: (width) => curves(prior, posterior, summary, width),
      about: `From a prior of ${percent(rate, 1)}, worth ${count(worth)} kicks. The interval is ${percent(level)}.`,
      rows: [{ goals, kicks, prior_rate: rate, prior_kicks: worth, level, ...summary }],
    };
  });
  section.querySelector("[data-reset]")?.addEventListener("click", () => {
    for (const box of priorBoxes) box.value = box.defaultValue;
    redraw();
  });
}

function curves(prior, posterior, summary, width) {
  // The axis stays still while the sliders move, unless a curve would leave it.
  const from = Math.min(summary.lower, betaSummary([prior]).lower) < 0.45 ? 0 : 0.4;
  const rates = d3.range(from + 0.0005, 1, 0.001);
  const [before, after] = [prior, posterior].map((shape) => {
    const density = betaDensity(...shape);
    return rates.map((rate) => [rate, density(rate)]);
  });
  // A curve may soar at either end, and must not flatten the rest.
  const peak = d3.max([...before, ...after], ([rate, y]) => (rate > 0.01 && rate < 0.99 ? y : 0));
  return densityPlot({
    label: "True chance of scoring",
    width,
    x: { domain: [from, 1] },
    y: { domain: [0, 1.05 * Math.max(peak, 1)], clamp: true },
    prior: before,
    curves: [{ pairs: after, ...summary }],
  });
}
