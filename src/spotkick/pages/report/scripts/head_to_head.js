// Two players from paired draws, as compare_takers, compare_keepers and matchup do in SQL.
import { followIn, go } from "#address";
import { densityPlot } from "#charts";
import { all, el } from "#dom";
import { showFigure } from "#figure";
import { ends, likelihood, percent, points, sqlText } from "#format";
import { bindPicker } from "#picker";
import { drawSummary, logistic, smoothed } from "#statistics";

const ROLES = {
  takers: ["taker", "taker"],
  keepers: ["keeper", "keeper"],
  in_play: ["taker", "keeper"],
  shootout: ["taker", "keeper"],
};
const NOBODY_ELSE = { answer: "There is nobody else to compare with.", sql: "" };

export function mountHeadToHead(section, edition) {
  const question = section.querySelector("select");
  if (!question) return;
  const figure = section.querySelector("figure");
  const pickers = all(section, ".picker").map((holder) => bindPicker(holder, ask));

  function ask() {
    const [first, second] = pickers.map((picker) => picker.chosen?.id);
    go({ section: "head-to-head", question: question.value, first, second });
  }

  function show(address) {
    question.value = address.question;
    if (question.selectedIndex < 0) question.selectedIndex = 0;
    const roles = ROLES[question.value];
    const a = rival(roles[0], address.first, undefined, edition);
    const b = rival(roles[1], address.second, a.player, edition);
    [a, b].forEach(({ role, player }, side) => {
      const ranked = new Set(edition.scoringRanking(role).rows.map((row) => row.player));
      ranked.delete([b, a][side].player);
      const options = edition.players.filter((each) => ranked.has(each));
      const isSecondOfAKind = side === 1 && roles[0] === role;
      const label = isSecondOfAKind ? `Other ${role}` : { taker: "Taker", keeper: "Keeper" }[role];
      pickers[side].offer(label, options, player, `No other ${role} on this page matches.`);
    });
    for (const note of all(section, "[data-when]")) {
      note.hidden = note.dataset.when !== question.value;
    }
    showFigure(figure, edition, {
      title: `${a.player.name} v ${b.player?.name}`,
      about: `${question.selectedOptions[0].text.replace(/(?<!\?)$/, ".")} Whole careers.`,
      keys: [],
      chart: () => "",
      ...(b.player ? answerTo(question.value, a, b, edition) : NOBODY_ELSE),
    });
  }

  question.onchange = ask;
  followIn(edition, show, ["question", "first", "second"]);
}

/** The one that the address names, if he has that role, or else the best on show. */
function rival(role, id, taken, edition) {
  const { rows, opening_kicks } = edition.scoringRanking(role);
  const named = rows.filter((row) => row.player.id === id);
  const opening = rows.filter((row) => row.player.is_active && row.n_kicks >= opening_kicks);
  const row = [...named, ...opening, ...rows].find((each) => each.player !== taken);
  return { ...row, role, effects: () => Array.from(row.effects(), (each) => each / 1000) };
}

function answerTo(question, a, b, edition) {
  const isDuel = a.role !== b.role;
  const sql = isDuel
    ? `from matchup(${ids(a, b)}, kick_type := '${question}')`
    : `from compare_${a.role}s(${ids(a, b)})`;
  const undrawn = [a, b].filter((each) => !each.is_drawn).map((each) => each.player.name);
  if (!undrawn.length) return { ...(isDuel ? duel : comparison)(a, b, edition, question), sql };
  const own = (row) =>
    `${row.player.name} changes the chance of a goal by ${points(row.median)} points (${ends(row, points)}). `;
  const why = `This page has no room for the draws of ${undrawn.join(" or ")}, so only the query below can set one against the other.`;
  return { answer: [own(a), own(b), el("small", why)], sql };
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
  const { estimate, ...bounds } = drawSummary(gaps);
  const [a_name, b_name] = [a.player.name, b.player.name];
  const opponent = a.role === "taker" ? "keeper" : "taker";
  return {
    chart: chancesPlot(series, `Chance of a goal against an average ${opponent}`),
    answer: [
      `The chance that ${a_name} is better than ${b_name} is `,
      el("b", likelihood(probBetter)),
      `. The gap in the chance of a goal is ${points(estimate)} points (${ends(bounds, points)}).`,
    ],
    keys: [el("span.key.line.accent", a_name), el("span.key.line.rival", b_name)],
    rows: [{ a_name, b_name, prob_a_better: probBetter, difference: estimate, ...bounds }],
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
  const summary = drawSummary(chances);
  const [taker_name, keeper_name] = [taker.player.name, keeper.player.name];
  return {
    chart: chancesPlot([chances], "Chance of a goal"),
    answer: [
      `${taker_name} scores against ${keeper_name} `,
      el("b", percent(summary.estimate, 1)),
      ` of the time (${ends(summary, percent, 1)}).`,
    ],
    rows: [{ taker_name, keeper_name, kick_type: kickType, ...summary }],
  };
}

function chancesPlot(series, label) {
  const curves = series.map((draws) => ({ pairs: smoothed(draws), ...drawSummary(draws) }));
  return (width) => densityPlot({ label, curves, width });
}
