// The kicks as a CSV sheet, in the columns of docs/sheets.md.
import { other, plan, playerOf } from "#plan";

const DETAILS = ["foot", "shot_zone", "shot_height", "dive_zone", "note"];

export function saveSheet(state) {
  const rows = state.kicks.map((kick) => rowOf(state, kick));
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) =>
    row.map(cell).join(","),
  );
  // The byte order mark tells Excel that it is UTF-8.
  const file = new Blob(["\ufeff", ...lines.map((line) => `${line}\r\n`)], { type: "text/csv" });
  const { date, us, them } = state.match;
  const name = `${date} ${us} v ${them} shootout`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: `${name}.csv`,
  });
  link.click();
}

function rowOf(state, kick) {
  const facing = other(kick.side);
  const taker = playerOf(state, kick.side, kick.taker);
  const keeper = playerOf(state, facing, state.lineups[facing].keeper);
  return {
    date: state.match.date,
    competition: state.match.competition,
    population: plan.population,
    kick_type: "shootout",
    team: state.match[kick.side],
    opponent: state.match[facing],
    taker: nameOf(taker),
    keeper: nameOf(keeper),
    outcome: kick.outcome,
    ...Object.fromEntries(DETAILS.map((column) => [column, kick[column]])),
  };
}

const nameOf = (player) => (player.isUnnamed ? "unknown" : player.name);

/** An apostrophe keeps a spreadsheet from running the text as a formula. The build takes it off. */
function cell(value) {
  const text = (value ?? "").trim().replace(/^[=+\-@]/, "'$&");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
