// Ranks among those who qualify, as leaderboard does in SQL. The tests hold the two equal.
import { sqlText } from "#format";

const latest = new WeakMap();

/** The filters in an address. A ranking opens on those with a real record. */
export function filtersIn({ min_kicks, since, competition, team }, ranking) {
  if (!ranking.has_filters) return { min_kicks: 0 };
  return {
    min_kicks: Number(min_kicks ?? ranking.opening_kicks),
    since: since ? Number(since) : undefined,
    competition,
    team,
  };
}

/**
 * `rows` are the ranking's, with a new `rank`, a `range()` of ranks, and the qualifying kicks.
 * `isWhole` is false where a player who is not on the page might qualify.
 */
export function leaderboard(ranking, filters, edition) {
  const sql = sqlCall(ranking, filters, edition);
  if (latest.get(ranking)?.sql !== sql) {
    latest.set(ranking, { sql, filters, ...rank(ranking, filters, edition) });
  }
  return latest.get(ranking);
}

/** A name, and those that SQL cannot tell from it. */
export function namesMeant(name, known) {
  return [name, ...(known.find((each) => each.name === name)?.alike ?? [])];
}

export const narrowsKicks = ({ since, competition, team }) =>
  [since, competition, team].some((filter) => filter !== undefined);

function rank(ranking, filters, edition) {
  const records = narrowsKicks(filters) ? qualifyingRecords(ranking, filters, edition) : undefined;
  const candidates = ranking.rows.flatMap((row) => {
    const record = records ? records.get(row.player) : row;
    return record ? { ...row, n_qualifying: record.n_kicks, n_made: record.n_successes } : [];
  });
  const rows = candidates.filter((row) => row.n_qualifying >= filters.min_kicks);
  const isEveryone = rows.length === ranking.n_ranked || (!records && filters.min_kicks <= 1);
  rows.forEach((row, place) => {
    let range = isEveryone ? [row.rank_lower, row.rank_upper] : undefined;
    if (!isEveryone) row.rank = place + 1;
    row.range = () => (range ??= rankRange(row, rows, ranking.good_sign));
  });
  return {
    rows,
    isEveryone,
    isWhole: isEveryone || filters.min_kicks > ranking.most_kicks_off_page,
    nTooFew: candidates.length - rows.length,
    nSimulated: isEveryone ? 0 : d3.sum(rows, (row) => !row.is_drawn),
  };
}

function qualifyingRecords({ role, model }, { since, competition, team }, edition) {
  const { kicks, players } = edition;
  const isSuccess = model === "conversion" ? kicks.is_goal : kicks.is_wrong_way;
  const ownTeam = role === "taker" ? kicks.team : kicks.opponent;
  const teams = namesMeant(team, edition.teams);
  const competitions = namesMeant(competition, edition.competitions);
  const records = new Map();
  kicks[role].forEach((number, kick) => {
    if (number === null || kicks.left_out_for[kick] || isSuccess[kick] === null) return;
    if (since !== undefined && !((kicks.year[kick] ?? NaN) >= since)) return;
    if (competition !== undefined && !competitions.includes(kicks.competition[kick])) return;
    if (team !== undefined && !teams.includes(ownTeam[kick])) return;
    const record = records.get(players[number]) ?? { n_kicks: 0, n_successes: 0 };
    record.n_kicks += 1;
    record.n_successes += isSuccess[kick];
    records.set(players[number], record);
  });
  return records;
}

/** The 95% interval of a player's place over the draws, widened to hold his rank. */
function rankRange(row, rows, goodSign) {
  const own = row.effects();
  const places = new Int32Array(own.length).fill(1);
  for (const rival of rows) {
    const [a, b] = goodSign > 0 ? [rival.effects(), own] : [own, rival.effects()];
    // The sign bit is set where a > b. Millions of guesses at a branch would be slow.
    for (let draw = 0; draw < own.length; draw++) places[draw] += (b[draw] - a[draw]) >>> 31;
  }
  const [lower, upper] = [0.025, 0.975].map((share) => +d3.quantile(places, share).toFixed(6));
  return [Math.min(Math.floor(lower), row.rank), Math.max(Math.ceil(upper), row.rank)];
}

function sqlCall({ table, role, model, has_filters }, filters, { population }) {
  if (!has_filters) return `from ${table} where population = ${sqlText(population)}`;
  const named = { role, ...filters, model: model === "conversion" ? undefined : model, population };
  const stated = Object.entries(named)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name} := ${typeof value === "string" ? sqlText(value) : value}`);
  return `from leaderboard(${stated.join(", ")})`;
}
