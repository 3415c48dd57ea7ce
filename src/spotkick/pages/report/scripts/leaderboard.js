// Ranks among those who qualify, as leaderboard does in SQL. The tests hold the two equal.
import { sqlText } from "#format";
import { judge } from "#judging";
import { rangeFromDraws, rangesFromNormals } from "#rank_ranges";

const KICK_FILTERS = ["since", "until", "kick_type", "competition", "team"];
const OPENING_KICKS = [10, 5, 3, 2, 1];
const OPENING_PLAYERS = 20;
const BOARDS_KEPT = 12;
const boards = new Map();

/** The filters in an address. A ranking opens on active players, until its kicks are chosen. */
export function filtersIn(address, ranking) {
  if (!ranking.has_filters) return { min_kicks: 0 };
  const { min_kicks, since, until, kick_type, competition, team, active, whole_career } = address;
  const number = (text) => (text ? Number(text) : undefined);
  return {
    min_kicks: number(min_kicks),
    since: number(since),
    until: number(until),
    kick_type,
    competition,
    team,
    active: active
      ? active === "yes"
      : ranking.opens_on_active && !KICK_FILTERS.some((name) => address[name]),
    whole_career: whole_career === "yes",
  };
}

export const narrowsKicks = (filters) => KICK_FILTERS.some((name) => filters[name] !== undefined);

/**
 * `rows` are the ranking's, with a new `rank`, the qualifying kicks and, a `range()`
 * of ranks, which is empty unless `hasRanges`. With no `min_kicks`, the board's `filters` have one that leaves a real list.
 */
export function leaderboard(ranking, filters, edition) {
  const key = sqlCall(ranking, filters, edition);
  if (!boards.has(key)) {
    if (boards.size === BOARDS_KEPT) boards.delete(boards.keys().next().value);
    const board = rank(ranking, filters, edition);
    boards.set(key, { ...board, sql: sqlCall(ranking, board.filters, edition) });
  }
  return boards.get(key);
}

/** A name, and those that SQL cannot tell from it. */
export function namesMeant(name, known) {
  return [name, ...(known.find((each) => each.name === name)?.alike ?? [])];
}

/** The kicks of the competition and type that count, of any season. `isOwn` marks the team's. */
export function kicksOfAnySeason({ role, model }, { kick_type, competition, team }, edition) {
  const { kicks, players } = edition;
  const outcomes = model === "conversion" ? kicks.is_goal : kicks.is_wrong_way;
  const ownTeam = role === "taker" ? kicks.team : kicks.opponent;
  const teams = namesMeant(team, edition.teams);
  const competitions = namesMeant(competition, edition.competitions);
  const carries = d3.index(
    edition.carries.filter((each) => each.model === model && each.role === role),
    (each) => each.kick_type,
  );
  const found = [];
  kicks.kick_type.forEach((type, i) => {
    if (kicks.left_out_for[i] || (kick_type !== undefined && type !== kick_type)) return;
    if (competition !== undefined && !competitions.includes(kicks.competition[i])) return;
    found.push({
      index: i,
      player: players[kicks[role][i]],
      year: kicks.year[i] ?? NaN,
      isOwn: team === undefined || teams.includes(ownTeam[i]),
      outcome: outcomes[i],
      logOdds: (kicks[`${model}_${role}`][i] ?? NaN) / 1000,
      carry: carries.get(type)?.carry,
      unshared_sd: carries.get(type)?.unshared_sd,
      isTraining: type === "training",
      isLinked: type === "training" && model === "conversion",
    });
  });
  return found;
}

function chosenKicks(ranking, filters, edition) {
  const { since, until } = filters;
  return kicksOfAnySeason(ranking, filters, edition).filter(
    ({ player, outcome, year }) =>
      player &&
      outcome !== null &&
      (since === undefined || year >= since) &&
      (until === undefined || year <= until),
  );
}

function rank(ranking, asked, edition) {
  const chosen = narrowsKicks(asked) ? chosenKicks(ranking, asked, edition) : undefined;
  const records = chosen && byPlayer(chosen);
  const nKicks = (row) => (records ? (records.get(row.player)?.length ?? 0) : row.n_kicks);
  const withKicks = ranking.rows.filter((row) => !records || records.has(row.player));
  const candidates = withKicks.filter((row) => row.player.is_active || !asked.active);
  const filters = { ...asked, min_kicks: asked.min_kicks ?? opening(candidates.map(nKicks)) };
  const qualifies = (row) => nKicks(row) >= filters.min_kicks;

  let rows = candidates.filter(qualifies).map((row) => ({
    ...row,
    n_qualifying: nKicks(row),
    n_made: records ? d3.sum(records.get(row.player), (kick) => kick.outcome) : row.n_successes,
  }));
  const isJudged = Boolean(records) && !filters.whole_career;
  if (isJudged) rows = judged(rows, chosen, ranking, filters, edition);
  const isUnfiltered = !records && !filters.active && filters.min_kicks <= 1;
  const isEveryone = !isJudged && (rows.length === ranking.n_ranked || isUnfiltered);
  const nUndrawn = isEveryone || isJudged ? 0 : d3.sum(rows, (row) => !row.is_drawn);

  let endsOf = (row) => rangeFromDraws(row, rows, ranking.good_sign);
  if (isEveryone) endsOf = (row) => [row.rank_lower, row.rank_upper];
  if (isJudged) endsOf = rangesFromNormals(rows);
  rows.forEach((row, place) => {
    let ends;
    if (!isEveryone) row.rank = place + 1;
    row.range = () => (nUndrawn ? [] : d3.extent([...(ends ??= endsOf(row)), row.rank]));
  });
  const isAllOnPage = isJudged
    ? !ranking.most_kicks_off_page
    : isEveryone || filters.min_kicks > ranking.most_kicks_off_page;
  return {
    rows,
    filters,
    isJudged,
    isEveryone,
    isWhole: isAllOnPage,
    hasRanges: !nUndrawn,
    nTooFew: candidates.length - rows.length,
    nInactive: withKicks.filter(qualifies).length - candidates.filter(qualifies).length,
  };
}

const byPlayer = (kicks) =>
  d3.group(
    kicks.filter((kick) => kick.isOwn),
    (kick) => kick.player,
  );

function opening(counts) {
  const leavesEnough = (fewest) => d3.sum(counts, (n) => n >= fewest) >= OPENING_PLAYERS;
  return OPENING_KICKS.find(leavesEnough) ?? 1;
}

/** The rows with estimates from the chosen kicks, in the order of those. */
function judged(rows, chosen, ranking, filters, edition) {
  const fitted = chosen.filter((kick) => !Number.isNaN(kick.logOdds));
  const records = byPlayer(fitted);
  const known = rows.filter((row) => records.has(row.player));
  if (!known.length) return [];
  const own = new Map(known.map(({ player }) => [player, records.get(player)]));
  const estimates = judge(own, fitted, ranking, filters, edition);
  for (const row of known) {
    const n_training = d3.sum(own.get(row.player), (kick) => kick.isTraining);
    Object.assign(row, estimates.get(row.player), { n_training });
  }
  return d3.sort(known, (row) => -Math.round(1e9 * row.merit));
}

function sqlCall({ table, role, model, has_filters }, filters, { population }) {
  if (!has_filters) return `from ${table} where population = ${sqlText(population)}`;
  const named = { role, ...filters, model: model === "conversion" ? undefined : model, population };
  const stated = Object.entries(named)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) => `${name} := ${typeof value === "string" ? sqlText(value) : value}`);
  return `from leaderboard(${stated.join(", ")})`;
}
