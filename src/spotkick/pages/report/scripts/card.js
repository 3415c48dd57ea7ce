// A player's card: estimates, placement and kicks.
import { go, leave, readAddress, sectionInView } from "#address";
import { axisLabels, densityStrip, sharedAxis } from "#density_strip";
import { button, el, joined, plainTable, shape } from "#dom";
import { count, counted, ends, likelihood, percent, points, whereabouts } from "#format";
import { BAR, POST, clamp } from "#goal";
import { filtersIn, leaderboard } from "#leaderboard";
import { whoQualifies } from "#leaderboard_words";
import { creditLine, offerSaving, saveButtons } from "#saving";
import { ZONES, splitBar } from "#zones";

const KICK_TYPES = { shootout: "shootout", training: "training" };
const LEFT_OUT = {
  no_outcome: "no outcome",
  no_taker: "no taker",
  unrecorded_misses: "season lacks its misses",
  picked_for_saves: "sheet picked for saves",
  training: "training",
};
// A wild miss is drawn at the edge of the picture.
const SURROUND = 0.8;

const dialog = document.querySelector("dialog");
let onShow;

// The address opens and closes a card, so that Back and a link do too.
export const showCard = (player) => go({ section: sectionInView(), card: player.id });

function closeCard() {
  if (!onShow) return;
  onShow = undefined;
  leave("card");
}
dialog.onclick = (event) => event.target === dialog && closeCard();
dialog.onclose = () => dialog.open || closeCard();
dialog.oncancel = (event) => {
  event.preventDefault();
  closeCard();
};

/** Shows a player's card, or none. */
export function displayCard(player, edition) {
  const wasOnShow = onShow;
  onShow = player;
  if (!player) return dialog.close();
  if (player === wasOnShow) return;
  const spells = player.spells();
  const foot = player.foot && `${player.foot}-footed`;
  const kicks = ["taker", "keeper"].map((role) => kicksOf(player, role, edition));
  const close = button("button.boxed.screen-only", closeCard, "Close");
  const body = el(
    "div",
    el("header.row", el("h2", { id: "card-name" }, player.name), close),
    saveButtons(),
    el("p.note", joined(" · ", !spells.length && whereabouts(player), foot, `id ${player.id}`)),
    spells.length > 0 && el("p.note.teams", teams(spells)),
    player.in_doubt && el("p.assumed", "This record may mix namesakes, or be part of another."),
    edition.rankings.map((ranking) => estimate(player, ranking, edition)),
    placement(player, edition),
    kicks.map((own) => own.length > 0 && kickList(own[0].role, own, edition)),
    el("div.print-only.not-in-image", creditLine(edition)),
  );
  offerSaving(body, edition, () => ({ title: player.name, rows: kicks.flat().map(saved) }));
  dialog.replaceChildren(body);
  dialog.showModal();
  dialog.scrollTop = 0;
}

function kicksOf(player, role, edition) {
  return edition.placesOf(role, edition.players.indexOf(player)).map((i) => ({
    ...Object.fromEntries(Object.entries(edition.kicks).map(([name, column]) => [name, column[i]])),
    role,
    against: edition.nameAt(role === "taker" ? "keeper" : "taker", i),
  }));
}

function teams(spells) {
  const years = ({ first_year, last_year }) => [...new Set([first_year, last_year])].join("–");
  const named = spells.map((spell) => `${spell.team} ${years(spell)}`.trim());
  return `Teams, with the years in which the first and last seasons on record began: ${named.join(" · ")}`;
}

const SAVED = [
  ...["role", "season", "date", "competition", "kick_type", "team", "opponent", "against"],
  ...["outcome", "shot_zone", "dive_zone", "x", "z", "left_out_for", "source", "row"],
];
const saved = (kick) => Object.fromEntries(SAVED.map((name) => [name, kick[name]]));

/** His place in the list that the filters give, or else among all who have a real record. */
function ranks(player, ranking, edition) {
  const withRecord = { min_kicks: ranking.opening_kicks };
  if (!ranking.has_filters) return "";
  for (const filters of [filtersIn(readAddress(), ranking), withRecord]) {
    const board = leaderboard(ranking, filters, edition);
    const own = board.rows.find((each) => each.player === player);
    if (!own) continue;
    const n = board.isEveryone ? ranking.n_ranked : board.rows.length;
    const whom = `${whoQualifies(n, ranking, board.filters, edition)}${board.isWhole ? "" : " on this page"}`;
    const range = board.hasRanges ? ` (could be ${own.range().map(count).join(" to ")})` : "";
    const onThose = board.isJudged
      ? ` On those ${count(own.n_qualifying)} alone: ${points(own.median)} points (${ends(own, points)}).`
      : "";
    return `Ranked ${count(own.rank)} of the ${count(n)} ${whom}${range}.${onThose}`;
  }
  return "That is too few kicks for a rank to mean anything.";
}

function estimate(player, ranking, edition) {
  const row = ranking.rows.find((each) => each.player === player);
  // Among all footballers a taker has the very estimate that he has among takers.
  if (!row || (!ranking.has_filters && row.n_kicks)) return null;
  const x = sharedAxis(ranking.rows);
  const record = row.n_kicks
    ? `${ranking.deed} ${count(row.n_successes)} of ${counted(row.n_kicks, "kick")}${ranking.kicks}.`
    : "Took no kick that counts, so this is a typical taker’s.";
  const setting = ranking.model === "conversion" ? " in play" : "";
  const words = el(
    "p",
    el("b", `${ranking.label}. `),
    `${record} Against an average opponent${setting},`,
    ` the ${ranking.chance} is ${percent(row.chance, 1)}: ${points(row.median)} points (${ends(row, points)}).`,
    ` Chance of being better than average: ${likelihood(row.prob_better)}. `,
    row.training_weight > 0 &&
      `${percent(row.training_weight)} of this rests on ${counted(row.n_training, "kick")} in training. `,
    ranking.is_mostly_assumed && el("span.tag", "mostly assumed"),
  );
  return el(
    "div.estimate.columns",
    el("div", words, el("p.note.ranks", ranks(player, ranking, edition))),
    el("div", densityStrip(row, x), axisLabels(x)),
  );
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
      `Only kicks with a side on record count. The weight on ${edition.his} own record is ${percent(row.own_weight)}. `,
      (edition.split?.is_mostly_assumed ?? true) && el("span.tag", "mostly assumed"),
    ),
  );
}

function kickList(role, kicks, edition) {
  const rows = kicks.map((kick) => [
    kick.date ?? kick.season ?? "–",
    kick.against ?? "–",
    kick.shot_zone ?? "–",
    kick.dive_zone ?? "–",
    edition.outcomes[kick.outcome] ?? "Unknown",
    [
      joined(" · ", kick.competition, KICK_TYPES[kick.kick_type], sides(role, kick), " "),
      el("span.source", joined(", ", kick.source, kick.row && `row ${kick.row}`)),
      leftOut(kick),
    ],
  ]);
  const headings = ["When", role === "taker" ? "Keeper" : "Taker", "Shot", "Dive", "Result"];
  const nLeftOut = d3.sum(kicks, (kick) => kick.left_out_for !== null);
  const drawable = kicks.filter(isDrawable);
  return el(
    "div.kicks",
    el("h3", role === "taker" ? "Kicks taken" : "Kicks faced"),
    el(
      "p.note",
      `${counted(kicks.length, "kick")} on record`,
      kicks.some((kick) => kick.year) && el("span.not-in-image", ", the latest season first"),
      ". ",
      nLeftOut > 0 && [
        `The record above leaves out ${count(nLeftOut)}`,
        el("span.not-in-image", ", which the list marks"),
        ". ",
      ],
      drawable.length > 0 && `The goal shows the ${count(drawable.length)} with an exact spot.`,
    ),
    kickMap(role, drawable),
    el("div.not-in-image", plainTable([...headings, "Match and source"], rows)),
  );
}

function sides(role, { team, opponent }) {
  const [own, other] = role === "taker" ? [team, opponent] : [opponent, team];
  return joined(" ", own && `for ${own}`, other && other !== own && `v ${other}`);
}

const leftOut = ({ left_out_for }) =>
  left_out_for && [" ", el("span.tag", `left out: ${LEFT_OUT[left_out_for] ?? left_out_for}`)];

const isDrawable = (kick) => ![kick.x, kick.z, kick.outcome].includes(null);

function kickMap(role, kicks) {
  if (!kicks.length) return null;
  const within = (value, edge) => 100 * clamp(value, -edge - SURROUND, edge + SURROUND);
  const holder = document.querySelector("template.kick-map").content.cloneNode(true);
  for (const { x, z, outcome } of kicks) {
    const look = { r: 11, class: (outcome === "goal") === (role === "taker") ? "good" : "bad" };
    const spot = shape("circle", { cx: within(x, POST), cy: -within(z, BAR), ...look });
    holder.querySelector("svg").append(spot);
  }
  const [good, bad] = role === "taker" ? ["Scored", "No goal"] : ["No goal", "Conceded"];
  return el("div", holder, el("p.note", el("span.key.good", good), el("span.key.bad", bad)));
}
