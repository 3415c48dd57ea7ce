// A team's shootouts, and any one of them kick by kick.
import { followIn, go } from "#address";
import { responsive } from "#charts";
import { button, el, plainTable } from "#dom";
import { count, counted, day, sqlText } from "#format";
import { bindPicker } from "#picker";
import { offerSaving } from "#saving";
import { oddsPlot, turnsOf } from "#shootout_odds";

const UNNAMED = "An unnamed side";

export function mountShootouts(section, edition) {
  if (!edition.shootouts.length) return;
  const histories = d3.group(edition.shootouts.flatMap(bothSides), (side) => side.team ?? UNNAMED);
  const known = d3.index(edition.teams, (team) => team.name);
  const teams = d3
    .sort(histories.keys(), (name) => -histories.get(name).length)
    .map((name) => known.get(name) ?? { name });
  const picker = bindPicker(
    section.querySelector(".picker"),
    () => go({ section: "shootouts", side: picker.chosen.name, shootout: undefined }),
    { detail: (team) => counted(histories.get(team.name).length, "shootout") },
  );
  const showHistory = bindHistory(section.querySelector("[data-history]"), edition);
  const showOdds = bindOdds(section.querySelector("[data-odds]"), edition);

  let shown;
  followIn(edition, (address) => {
    const team = teams.find(({ name }) => name === address.side) ?? teams[0];
    const sides = histories.get(team.name);
    const side = sides.find((each) => each.shootout_id === address.shootout) ?? sides[0];
    if (side === shown) return;
    shown = side;
    picker.offer("Team", teams, team, "No team with a shootout on record matches.");
    showHistory(team.name, sides, side);
    showOdds(side);
  });
}

/** The two rows of team_shootouts, with the shootout's place in the page. */
function bothSides(first, place) {
  const second = { ...first, team: first.opponent, opponent: first.team };
  for (const name of ["goals", "kicks"]) {
    second[`${name}_for`] = first[`${name}_against`];
    second[`${name}_against`] = first[`${name}_for`];
  }
  if (first.is_complete) Object.assign(second, { won: !first.won, kicked_first: false });
  return [first, second].map((side) => Object.defineProperty(side, "place", { value: place }));
}

const when = (side) => (side.match_date ? day(side.match_date) : (side.season ?? "Undated"));
const score = (side) => `${side.goals_for}–${side.goals_against}`;
const result = (side) =>
  side.is_complete ? `${side.won ? "Won" : "Lost"} ${score(side)}` : "Incomplete";

function bindHistory(figure, edition) {
  let rows;
  offerSaving(figure, edition, () => ({ rows }));
  return (team, sides, chosen) => {
    rows = sides;
    const choose = (side) => {
      go({ section: "shootouts", side: team, shootout: side.shootout_id });
      figure.closest("section").querySelector("[data-odds]").scrollIntoView({ block: "nearest" });
    };
    const cells = sides.map((side) => {
      const link = button("button.link", () => choose(side), result(side));
      link.ariaCurrent = side === chosen;
      const order = side.is_complete && `kicked ${side.kicked_first ? "first" : "second"}`;
      return [
        [when(side), el("small", side.competition)],
        side.opponent ?? UNNAMED,
        [link, el("small", order)],
      ];
    });
    figure.querySelector("h3").textContent = `${team} in shootouts`;
    figure.querySelector("[data-record]").textContent = record(sides);
    figure
      .querySelector("[data-list]")
      .replaceChildren(plainTable(["When", "Against", "Result"], cells));
    figure.querySelector("[data-held]").textContent = held(sides);
    figure.querySelector("[data-sql]").textContent =
      `from team_shootouts where population = ${sqlText(edition.population)} and team ` +
      (team === UNNAMED ? "is null" : `= ${sqlText(team)}`);
  };
}

function record(sides) {
  const whole = sides.filter((side) => side.is_complete);
  const nWon = d3.sum(whole, (side) => side.won);
  const nBroken = sides.length - whole.length;
  return [
    whole.length > 0 && `Won ${count(nWon)} of the ${count(whole.length)} on record.`,
    nBroken > 0 && `Not counted: ${count(nBroken)} whose kicks make no whole shootout.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function held(sides) {
  const named = sides
    .filter((side) => side.competition && side.seasons_held)
    .map((side) => `${side.competition} (${side.seasons_held})`);
  const spans = named.length
    ? `Of these competitions, the data holds shootouts of ${d3.sort(new Set(named)).join(", ")}. `
    : "";
  return `${spans}Any from other seasons, or from a competition that the data lacks, is missing.`;
}

function bindOdds(figure, edition) {
  let side, turns, redraw;
  offerSaving(figure, edition, () => ({ rows: turns ?? [] }));
  const draw = (width) => (turns ? oddsPlot(turns, side.team ?? UNNAMED, width) : whyNot(side));
  return (chosen) => {
    side = chosen;
    turns = side.is_complete ? turnsOf(side, edition) : undefined;
    const [team, opponent] = [side.team, side.opponent].map((name) => name ?? UNNAMED);
    figure.querySelector("h3").textContent =
      `${team} ${side.is_complete ? score(side) : "v"} ${opponent}, kick by kick`;
    figure.querySelector("[data-about]").textContent = [
      [side.competition, when(side)].filter(Boolean).join(", "),
      side.seasons_held && `The data holds this competition’s shootouts of ${side.seasons_held}.`,
    ]
      .filter(Boolean)
      .join(". ");
    figure.querySelector("[data-sql]").textContent =
      `from ${side.is_complete ? "shootout_win_probabilities" : "shootouts"}` +
      ` where shootout_id = ${sqlText(side.shootout_id)}`;
    figure
      .querySelector("[data-sides]")
      .replaceChildren(el("span.key.line", team), el("span.key.line.rival", opponent));
    for (const part of figure.querySelectorAll("[data-key], .save")) part.hidden = !turns;
    if (redraw) redraw();
    else redraw = responsive(figure.querySelector(".chart"), draw);
  };
}

const whyNot = ({ is_complete }) =>
  el(
    "p.needs",
    is_complete
      ? "This page does not hold the odds of this shootout."
      : "The kicks on record make no whole and legal shootout, so it has no odds.",
  );
