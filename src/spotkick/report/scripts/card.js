// A player's card: estimates, placement and kicks.
import { BAD, GOOD, PAPER, responsive } from "#charts";
import { axisLabels, densityStrip, sharedAxis } from "#density_strip";
import { button, el, plainTable } from "#dom";
import { count, counted, likelihood, percent, points, whereabouts } from "#format";
import { BAR, POST, goalPlot } from "#goal_frame";
import { ZONES, splitBar } from "#zones";

const OUTCOMES = {
  goal: "Goal",
  saved: "Saved",
  post: "Woodwork",
  off_target: "Off target",
  missed: "No goal",
};
const KICK_TYPES = { shootout: "shootout", training: "training" };
const SURROUND = 0.9;

const dialog = document.querySelector("dialog");
dialog.onclick = (event) => event.target === dialog && dialog.close();

export function showCard(player, edition) {
  const name = Object.assign(el("h2", player.name), { id: "card-name" });
  const about = [whereabouts(player), player.foot && `${player.foot}-footed`, `id ${player.id}`];
  const kicks = edition.kicksOf(player);
  const roles = d3.groups(kicks, (kick) => kick.role);
  const body = el(
    "div",
    el(
      "header",
      name,
      button("button.close", () => dialog.close(), "Close"),
    ),
    el("p.note", about.filter(Boolean).join(" · ")),
    player.in_doubt && el("p.assumed", "This record may mix namesakes, or be part of another."),
    edition.rankings.map((ranking) => estimate(player, ranking, edition)),
    placement(player, edition),
    roles.map(([role, own]) => kickList(role, own, edition)),
    kicks.length < player.n_involved &&
      el(
        "p.needs",
        `This page has room for ${kicks.length} of ${counted(player.n_involved, "kick")}.`,
      ),
  );
  dialog.replaceChildren(body);
  dialog.showModal();
  dialog.scrollTop = 0;
}

function estimate(player, ranking, edition) {
  const row = ranking.rows.find((each) => each.player === player);
  if (!row) return null;
  const x = sharedAxis(ranking.rows);
  const record = row.n_kicks
    ? `${ranking.record} ${count(row.n_successes)} of ${count(row.n_kicks)}.`
    : "No kicks, so this is extrapolated.";
  const words = el(
    "p",
    el("b", `${ranking.label}: rank ${count(row.rank)}`),
    ` (${count(row.rank_lower)} to ${count(row.rank_upper)}). ${record} `,
    `The ${ranking.chance} is ${percent(row.chance, 1)}: ${points(row.median)} points`,
    ` (${points(row.lower)} to ${points(row.upper)}).`,
    ` Chance of being better than average: ${likelihood(row.prob_better)}. `,
    edition.assumed.includes(ranking.table) && el("span.tag", "mostly assumed"),
  );
  return el("div.estimate", words, el("div", densityStrip(row, x), axisLabels(x)));
}

function placement(player, edition) {
  const row = edition.placements.find((each) => each.player === player);
  if (!row) return null;
  const keys = ZONES.map(({ name, label }, zone) =>
    el(`span.key.${name}`, `${label}: ${row.counts[zone]} so far`),
  );
  return el(
    "div",
    el("h3", "Where the next kick will go"),
    splitBar(row.chances),
    el(
      "p.note",
      keys,
      `The weight on ${edition.his} own record is ${percent(row.own_weight)}. `,
      edition.split.is_mostly_assumed && el("span.tag", "mostly assumed"),
    ),
  );
}

function kickList(role, kicks, edition) {
  const rows = kicks.map((kick) => [
    [
      kick.date,
      el("small", [kick.competition, KICK_TYPES[kick.kick_type]].filter(Boolean).join(", ")),
    ],
    kick.opponent ?? "–",
    kick.shot_zone ?? "–",
    kick.dive_zone ?? "–",
    [OUTCOMES[kick.outcome] ?? "Unknown", kick.is_excluded && el("span.tag", "excluded")],
  ]);
  return el(
    "div.kicks",
    el("h3", role === "taker" ? "Kicks taken" : "Kicks faced"),
    kickMap(role, kicks.filter(isDrawable), edition),
    plainTable(["When", role === "taker" ? "Keeper" : "Taker", "Shot", "Dive", "Result"], rows),
  );
}

const isDrawable = (kick) => ![kick.x, kick.z, kick.outcome].includes(null);

function kickMap(role, kicks, edition) {
  if (!kicks.length) return null;
  const wentWell = (kick) => (kick.outcome === "goal") === (role === "taker");
  // A wild miss is drawn at the edge of the picture.
  const within = (value, edge) =>
    Math.sign(value) * Math.min(Math.abs(value), edge + SURROUND - 0.1);
  const holder = el("div.chart");
  responsive(holder, (width) =>
    goalPlot({
      width,
      centre: edition.centre_half_width_m,
      surround: SURROUND,
      before: Plot.dot(kicks, {
        x: (kick) => within(kick.x, POST),
        y: (kick) => within(kick.z, BAR),
        r: Math.max(4, width / 100),
        fill: (kick) => (wentWell(kick) ? GOOD : BAD),
        fillOpacity: 0.85,
        stroke: PAPER,
        strokeWidth: 1,
      }),
    }),
  );
  const [good, bad] = role === "taker" ? ["Scored", "No goal"] : ["No goal", "Conceded"];
  return el("div", holder, el("p.note", el("span.key.good", good), el("span.key.bad", bad)));
}
