// Two players from paired draws, as compare_takers, compare_keepers and matchup do in SQL.
import { followIn, go } from "#address";
import { ACCENT, RIVAL, RULE, curve, intervalBar, plot, responsive, xAxis } from "#charts";
import { all, el } from "#dom";
import { likelihood, percent, points, sqlText } from "#format";
import { bindPicker } from "#picker";
import { offerSaving } from "#saving";
import { drawSummary, logistic, smoothed } from "#statistics";

const ROLES = {
  takers: ["taker", "taker"],
  keepers: ["keeper", "keeper"],
  in_play: ["taker", "keeper"],
  shootout: ["taker", "keeper"],
};
const SIDES = ["first", "second"];
const NOBODY_ELSE = { words: ["There is nobody else to compare with."], sql: "" };

export function mountHeadToHead(section, edition) {
  const question = section.querySelector("select");
  if (!question) return;
  const figure = section.querySelector("figure");
  const pickers = all(section, ".picker").map((holder) => bindPicker(holder, ask));
  let answer, redraw, shown;

  function ask() {
    const [first, second] = pickers.map((picker) => picker.chosen?.id);
    go({ section: "head-to-head", question: question.value, first, second });
  }

  /** Each side is the one that the address names, if he has that role, or else the best on show. */
  function offerPlayers(address) {
    const roles = ROLES[question.value];
    const chosen = [];
    roles.forEach((role, side) => {
      const { rows, opening_kicks } = edition.scoringRanking(role);
      const named = rows.find((row) => row.player.id === address[SIDES[side]]);
      const opening = rows.filter((row) => row.player.is_active && row.n_kicks >= opening_kicks);
      chosen[side] = [named, ...opening, ...rows].find(
        (row) => row && row.player !== chosen[0],
      )?.player;
    });
    roles.forEach((role, side) => {
      const ranked = new Set(edition.scoringRanking(role).rows.map((row) => row.player));
      const options = edition.players.filter(
        (each) => ranked.has(each) && each !== chosen[1 - side],
      );
      const isSecondOfAKind = side === 1 && roles[0] === role;
      const label = isSecondOfAKind ? `Other ${role}` : { taker: "Taker", keeper: "Keeper" }[role];
      pickers[side].role = role;
      pickers[side].offer(label, options, chosen[side], `No other ${role} on this page matches.`);
    });
    for (const note of all(section, "[data-when]")) {
      note.hidden = note.dataset.when !== question.value;
    }
  }

  function draw(width) {
    const [a, b] = pickers.map((picker) => rival(picker, edition));
    answer = b.player ? answerTo(question.value, a, b, edition) : NOBODY_ELSE;
    section.querySelector(".answer").replaceChildren(...answer.words);
    section.querySelector("[data-key]").replaceChildren(...(answer.keys ?? []));
    section.querySelector("[data-sql]").textContent = answer.sql;
    figure.querySelector(".save").hidden = !answer.series;
    return answer.series ? chancesPlot(answer, width) : "";
  }

  offerSaving(figure, edition, () => ({
    title: pickers.map((picker) => picker.chosen.name).join(" v "),
    about: `${question.selectedOptions[0].text.replace(/(?<!\?)$/, ".")} Whole careers.`,
    rows: [answer.row],
  }));
  question.onchange = ask;
  section.addEventListener("focusin", edition.addTeams);
  followIn(edition, (address) => {
    const asked = String([address.question, address.first, address.second]);
    if (asked === shown) return;
    shown = asked;
    question.value = address.question;
    if (question.selectedIndex < 0) question.selectedIndex = 0;
    offerPlayers(address);
    if (redraw) redraw();
    else redraw = responsive(section.querySelector(".chart"), draw);
  });
}

function rival({ chosen, role }, edition) {
  const row = edition.scoringRanking(role).rows.find((each) => each.player === chosen);
  return { ...row, role, effects: () => Array.from(row.effects(), (each) => each / 1000) };
}

function answerTo(question, a, b, edition) {
  const isDuel = a.role !== b.role;
  const sql = isDuel
    ? `from matchup(${ids(a, b)}, kick_type := '${question}')`
    : `from compare_${a.role}s(${ids(a, b)})`;
  const undrawn = [a, b].filter((each) => !each.is_drawn).map((each) => each.player.name);
  if (!undrawn.length) return { ...(isDuel ? duel : comparison)(a, b, edition, question), sql };
  const own = ({ player, median, lower, upper }) =>
    `${player.name} changes the chance of a goal by ${points(median)} points (${points(lower)} to ${points(upper)}). `;
  const why = `This page has no room for the draws of ${undrawn.join(" or ")}, so only the query below can set one against the other.`;
  return { words: [own(a), own(b), el("small", why)], sql };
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
    row: {
      a_name: a.player.name,
      b_name: b.player.name,
      prob_a_better: probBetter,
      difference: estimate,
      lower,
      upper,
    },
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
    row: {
      taker_name: taker.player.name,
      keeper_name: keeper.player.name,
      kick_type: kickType,
      estimate,
      lower,
      upper,
    },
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
