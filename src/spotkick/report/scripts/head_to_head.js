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

export function mountHeadToHead(section, edition) {
  const question = section.querySelector("select");
  if (!question) return;
  const pickers = all(section, ".picker").map((holder) => bindPicker(holder, () => redraw()));

  function offerPlayers() {
    const roles = ROLES[question.value];
    pickers.forEach((picker, side) => {
      const role = roles[side];
      const { rows, opening_kicks } = edition.scoringRanking(role);
      const ranked = new Set(rows.map((row) => row.player));
      const options = edition.players.filter((player) => ranked.has(player));
      const isSecondOfAKind = side === 1 && roles[0] === role;
      const best = d3.sort(rows, (row) => row.n_kicks < opening_kicks).map((row) => row.player);
      const kept = picker.role === role ? picker.chosen : undefined;
      const taken = isSecondOfAKind ? pickers[0].chosen : undefined;
      const first = [kept, ...best].find((each) => each && each !== taken);
      const label = isSecondOfAKind ? `Other ${role}` : { taker: "Taker", keeper: "Keeper" }[role];
      picker.role = role;
      picker.offer(label, options, first ?? taken, `No ${role} on this page matches.`);
    });
    for (const note of all(section, "[data-when]")) {
      note.hidden = note.dataset.when !== question.value;
    }
  }

  offerPlayers();
  const redraw = responsive(section.querySelector(".chart"), (width) => {
    const [a, b] = pickers.map((picker) => rival(picker, edition));
    const answer = (a.role === b.role ? comparison : duel)(a, b, edition, question.value);
    section.querySelector(".answer").replaceChildren(...answer.words);
    section.querySelector("[data-key]").replaceChildren(...answer.keys);
    section.querySelector("[data-sql]").textContent = answer.sql;
    section.querySelector("[data-simulated]").hidden = a.is_drawn && b.is_drawn;
    return chancesPlot(answer, width);
  });
  question.onchange = () => {
    offerPlayers();
    redraw();
  };
}

function rival({ chosen, role }, edition) {
  const row = edition.scoringRanking(role).rows.find((each) => each.player === chosen);
  return { ...row, role, effects: () => Array.from(row.effects(), (each) => each / 1000) };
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
  const { intercept, shootout_term, shootout_carry, experience_term } = edition.draws.conversion;
  const inShootout = (effects, i) =>
    shootout_term[i] +
    (shootout_carry?.[i] ?? 1) * effects +
    (experience_term?.[i] ?? 0) * taker.player.experience;
  const chances = d3
    .zip(taker.effects(), keeper.effects())
    .map(([own, theirs]) => own + theirs)
    .map((both, i) => (kickType === "shootout" ? inShootout(both, i) : both))
    .map((added, i) => logistic(intercept[i] + added));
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
