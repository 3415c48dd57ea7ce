// Two players from paired draws, as compare_takers, compare_keepers and matchup do in SQL.
import { ACCENT, RIVAL, RULE, curve, intervalBar, plot, responsive, xAxis } from "#charts";
import { all, el } from "#dom";
import { likelihood, percent, points, sqlText } from "#format";
import { bindPicker } from "#picker";
import { drawSummary, logistic, smoothed } from "#statistics";

const ROLES = {
  takers: ["taker", "taker"],
  keepers: ["keeper", "keeper"],
  in_play: ["taker", "keeper"],
  shootout: ["taker", "keeper"],
};

export async function mountHeadToHead(section, edition) {
  const question = section.querySelector("select");
  if (!question) return;
  const rivals = await edition.rivals();
  const pickers = all(section, ".picker").map((holder) => bindPicker(holder, () => redraw()));

  function offerPlayers() {
    const roles = ROLES[question.value];
    pickers.forEach((picker, side) => {
      const role = roles[side];
      const options = rivals.filter((rival) => rival.role === role);
      const isSecondOfAKind = side === 1 && roles[0] === role;
      const byPlayer = new Map(options.map((rival) => [rival.player, rival]));
      const best = edition
        .scoringRanking(role)
        .rows.flatMap((row) => byPlayer.get(row.player) ?? []);
      const taken = isSecondOfAKind ? pickers[0].chosen : undefined;
      const first = [picker.chosen, ...best].find((each) => each?.role === role && each !== taken);
      const label = isSecondOfAKind ? `Other ${role}` : { taker: "Taker", keeper: "Keeper" }[role];
      picker.offer(label, options, first ?? taken);
    });
    for (const note of all(section, "[data-when]")) {
      note.hidden = note.dataset.when !== question.value;
    }
  }

  offerPlayers();
  const redraw = responsive(section.querySelector(".chart"), (width) => {
    const [a, b] = pickers.map((picker) => picker.chosen);
    const answer = (a.role === b.role ? comparison : duel)(a, b, edition, question.value);
    section.querySelector(".answer").replaceChildren(...answer.words);
    section.querySelector("[data-key]").replaceChildren(...answer.keys);
    section.querySelector("[data-sql]").textContent = answer.sql;
    return chancesPlot(answer, width);
  });
  question.onchange = () => {
    offerPlayers();
    redraw();
  };
}

const ids = (...rivals) => rivals.map((rival) => sqlText(rival.player.id)).join(", ");

function comparison(a, b, edition) {
  const { intercept } = edition.draws.conversion;
  const { good_sign } = edition.scoringRanking(a.role);
  const series = [a, b].map((rival) =>
    rival.effects().map((each, i) => logistic(intercept[i] + each)),
  );
  const gaps = d3.zip(...series).map(([ours, theirs]) => ours - theirs);
  const probBetter = d3.mean(gaps, (gap) => 0.5 + (good_sign * Math.sign(gap)) / 2);
  const { estimate, lower, upper } = drawSummary(gaps);
  return {
    series,
    label: `Chance of a goal against an average ${a.role === "taker" ? "keeper" : "taker"}`,
    words: [
      `The chance that ${a.player.name} is better than ${b.player.name} is `,
      el("b", likelihood(probBetter)),
      `. The gap in the chance of a goal is ${points(estimate)} points (${points(lower)} to ${points(upper)}).`,
    ],
    keys: [el("span.key.line", a.player.name), el("span.key.line.rival", b.player.name)],
    sql: `from compare_${a.role}s(${ids(a, b)})`,
  };
}

function duel(taker, keeper, edition, kickType) {
  const { intercept, shootout_term } = edition.draws.conversion;
  const chances = d3
    .zip(intercept, taker.effects(), keeper.effects(), shootout_term)
    .map(([base, own, theirs, term]) =>
      logistic(base + own + theirs + (kickType === "shootout") * term),
    );
  const { estimate, lower, upper } = drawSummary(chances);
  return {
    series: [chances],
    label: "Chance of a goal",
    words: [
      `${taker.player.name} scores against ${keeper.player.name} `,
      el("b", percent(estimate, 1)),
      ` of the time (${percent(lower, 1)} to ${percent(upper, 1)}).`,
    ],
    keys: [],
    sql: `from matchup(${ids(taker, keeper)}, kick_type := '${kickType}')`,
  };
}

function chancesPlot({ series, label }, width) {
  const colours = [ACCENT, RIVAL];
  return plot({
    ariaLabel: label,
    width,
    height: 240,
    marginBottom: 44,
    marginLeft: 16,
    marginRight: 20,
    x: xAxis(label, { tickFormat: ".0%", ticks: 6 }),
    y: { axis: null, insetTop: 6 },
    marks: [
      Plot.ruleY([0], { stroke: RULE }),
      series.map((draws, i) => curve(smoothed(draws), drawSummary(draws), colours[i])),
      series.length === 1 ? intervalBar(drawSummary(series[0]), ACCENT) : null,
    ],
  });
}
