// A team's shootouts, and any one of them kick by kick.
import { followIn, go } from "#address";
import { button, el, joined, plainTable } from "#dom";
import { showFigure } from "#figure";
import { count, counted, day, sqlText } from "#format";
import { bindPicker } from "#picker";
import { oddsTable, turnsOf } from "#shootout_odds";

const UNNAMED = "An unnamed side";

export function mountShootouts(section, edition) {
  if (!edition.shootouts.length) return;
  const histories = d3.group(edition.shootouts, (side) => side.team ?? UNNAMED);
  const names = d3.sort(histories.keys(), (name) => -histories.get(name).length);
  const teams = names.map(edition.teamNamed);
  const picker = bindPicker(
    section.querySelector(".picker"),
    () => go({ section: "shootouts", side: picker.chosen.name, shootout: undefined }),
    { detail: (team) => counted(histories.get(team.name).length, "shootout") },
  );
  const [list, odds] = section.querySelectorAll("figure");

  function show(address) {
    const team = teams.find(({ name }) => name === address.side) ?? teams[0];
    const sides = histories.get(team.name);
    const side = sides.find((each) => each.shootout_id === address.shootout) ?? sides[0];
    const choose = ({ shootout_id }) => {
      go({ section: "shootouts", side: team.name, shootout: shootout_id });
      odds.scrollIntoView({ block: "nearest" });
    };
    picker.offer("Team", teams, team, "No team with a shootout on record matches.");
    showFigure(list, edition, historyOf(sides, side, choose, edition));
    const turns = side.is_complete ? turnsOf(side, edition) : undefined;
    showFigure(odds, edition, oddsOf(side, turns));
    odds.querySelector("[data-key]").hidden = !turns;
  }
  followIn(edition, show, ["side", "shootout"]);
}

const when = (side) => (side.match_date ? day(side.match_date) : (side.season ?? "Undated"));
const score = (side) => `${side.goals_for}–${side.goals_against}`;
const result = (side) =>
  side.is_complete ? `${side.won ? "Won" : "Lost"} ${score(side)}` : "Incomplete";

function historyOf(sides, chosen, choose, { population }) {
  const cells = sides.map((side) => {
    const link = button("button.link", () => choose(side), result(side));
    link.ariaCurrent = side === chosen;
    const order = side.is_complete && `kicked ${side.kicked_first ? "first" : "second"}`;
    const date = [when(side), el("small", side.competition)];
    return [date, side.opponent ?? UNNAMED, [link, el("small", order)]];
  });
  const team = chosen.team === null ? "is null" : `= ${sqlText(chosen.team)}`;
  return {
    heading: `${chosen.team ?? UNNAMED} in shootouts`,
    record: record(sides),
    list: plainTable(["When", "Against", "Result"], cells),
    held: held(sides),
    sql: `from team_shootouts where population = ${sqlText(population)} and team ${team}`,
    rows: sides,
  };
}

function record(sides) {
  const whole = sides.filter((side) => side.is_complete);
  const nWon = d3.sum(whole, (side) => side.won);
  const nBroken = sides.length - whole.length;
  return joined(
    " ",
    whole.length > 0 && `Won ${count(nWon)} of the ${count(whole.length)} on record.`,
    nBroken > 0 && `Not counted: ${count(nBroken)} whose kicks make no whole shootout.`,
  );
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

function oddsOf(side, turns) {
  const { is_complete, seasons_held } = side;
  const [team, opponent] = [side.team, side.opponent].map((name) => name ?? UNNAMED);
  const seasons = seasons_held && `The data holds this competition’s shootouts of ${seasons_held}.`;
  const table = is_complete ? "shootout_win_probabilities" : "shootouts";
  const whyNot = is_complete
    ? "This page does not hold the odds of this shootout."
    : "The kicks on record make no whole and legal shootout, so it has no odds.";
  return {
    heading: `${team} ${is_complete ? score(side) : "v"} ${opponent}, kick by kick`,
    match: joined(". ", joined(", ", side.competition, when(side)), seasons),
    sides: [el("span.key.line.accent", team), el("span.key.line.rival", opponent)],
    turns: turns ? oddsTable(turns, team) : el("p.needs", whyNot),
    sql: `from ${table} where shootout_id = ${sqlText(side.shootout_id)}`,
    rows: turns,
  };
}
