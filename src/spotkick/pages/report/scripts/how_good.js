// A record against a Beta prior, as how_good does in SQL.
import { ACCENT, RULE, curve, intervalBar, plot, priorCurve, responsive, xAxis } from "#charts";
import { el } from "#dom";
import { count, counted, percent } from "#format";
import { offerSaving } from "#saving";
import { bindSliders, refuse } from "#sliders";
import { betaDensity, betaSummary } from "#statistics";

export function mountHowGood(section, edition) {
  const fitted = edition.reach.taker;
  const level = section.querySelector("select");
  let isFitted = false;
  let redraw, answer;

  const { values, set, problems } = bindSliders(section, (name) => {
    if (name.startsWith("prior")) isFitted = false;
    redraw();
  });

  function useFittedPrior() {
    set("prior_rate", +(100 * fitted.prior_rate).toFixed(1));
    set("prior_kicks", +fitted.prior_kicks.toFixed(1));
    isFitted = true;
    redraw?.();
  }

  function draw(width) {
    const { goals, kicks } = values;
    const wrong = problems();
    if (!wrong.length && goals > kicks) {
      wrong.push(`${counted(goals, "goal")} cannot come from ${counted(kicks, "kick")}.`);
    }
    if (refuse(section, wrong)) return "";
    const rate = isFitted ? fitted.prior_rate : values.prior_rate / 100;
    const worth = isFitted ? fitted.prior_kicks : values.prior_kicks;
    const prior = [rate * worth, (1 - rate) * worth];
    const posterior = [prior[0] + goals, prior[1] + kicks - goals];
    const summary = betaSummary([posterior], Number(level.value));
    answer = {
      goals,
      kicks,
      prior_rate: rate,
      prior_kicks: worth,
      level: +level.value,
      ...summary,
    };

    section
      .querySelector(".answer")
      .replaceChildren(
        `After ${count(goals)} from ${count(kicks)}, expect `,
        el("b", percent(summary.estimate, 1)),
        ` (${percent(summary.lower, 1)} to ${percent(summary.upper, 1)}). `,
        `The record carries ${percent(kicks / (kicks + worth), 1)} of the weight.`,
      );
    const stated = isFitted
      ? `population := '${edition.population}'`
      : `prior_rate := ${+rate.toPrecision(12)}, prior_kicks := ${worth}`;
    section.querySelector("[data-sql]").textContent =
      `from how_good(${goals}, ${kicks}, ${stated}, level := ${level.value})`;
    return curves(prior, posterior, summary, width);
  }

  if (fitted) {
    useFittedPrior();
    section.querySelector("[data-reset]").onclick = useFittedPrior;
  }
  offerSaving(section.querySelector("figure"), edition, () => ({
    about: `From a prior of ${percent(answer.prior_rate, 1)}, worth ${count(answer.prior_kicks)} kicks. The interval is ${percent(answer.level)}.`,
    rows: [answer],
  }));
  level.onchange = redraw = responsive(section.querySelector(".chart"), draw);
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
  return plot({
    ariaLabel: "The chance of scoring before and after the record",
    width,
    height: 280,
    marginBottom: 44,
    marginRight: 20,
    marginLeft: 16,
    x: xAxis("True chance of scoring", { domain: [from, 1], tickFormat: ".0%", ticks: 6 }),
    y: { axis: null, domain: [0, 1.05 * Math.max(peak, 1)], clamp: true },
    marks: [
      Plot.ruleY([0], { stroke: RULE }),
      priorCurve(before),
      curve(after, summary, ACCENT),
      intervalBar(summary, ACCENT),
    ],
  });
}
