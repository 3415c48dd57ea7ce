// The kicks as a CSV sheet, in the columns of docs/sheets.md.
import { downloadRows } from "#download";
import { other } from "#laws";
import { plan, playerOf } from "#plan";

const DETAILS = ["foot", "shot_zone", "shot_height", "dive_zone", "note"];

/** What the sheet says of the match, until the user types otherwise. */
export function aboutTheMatch(state) {
  // The day of the first kick, though the sheet may be saved after midnight. Sweden writes ISO.
  const day = state.attempts[0] && new Date(state.attempts[0].event.at).toLocaleDateString("sv");
  const [us, them] = [plan.sides.us.team, plan.sides.them.team];
  return { date: plan.date ?? day, competition: plan.competition, us, them };
}

export function saveSheet(state, match) {
  const rows = state.attempts.map((kick) => rowOf(state, kick, match));
  downloadRows(rows, `${match.date} ${match.us} v ${match.them} shootout`);
}

function rowOf(state, kick, match) {
  return {
    date: match.date,
    competition: match.competition,
    population: plan.population,
    kick_type: "shootout",
    team: match[kick.side],
    opponent: match[other(kick.side)],
    ...person("taker", playerOf(state, kick.side, kick.taker)),
    ...person("keeper", playerOf(state, other(kick.side), kick.keeper)),
    outcome: kick.outcome,
    ...Object.fromEntries(DETAILS.map((column) => [column, kick.event[column]])),
  };
}

const person = (role, { id, name, isUnnamed }) => ({
  [role]: isUnnamed ? "unknown" : name,
  [`${role}_id`]: id.startsWith("new:") ? "" : id,
});
