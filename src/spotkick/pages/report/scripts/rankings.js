// The five rankings, one at a time on screen and all of them in print.
import { followIn, go, readAddress } from "#address";
import { axisLabels, densityStrip, sharedAxis } from "#density_strip";
import { all, el, fill as fillSlots } from "#dom";
import { bindFilters } from "#filters";
import { count, ends, points } from "#format";
import { filtersIn, leaderboard } from "#leaderboard";
import { caveat, summary } from "#leaderboard_words";
import { column, nameColumn, playerTable } from "#player_table";
import { offerSaving } from "#saving";

const NOBODY = [];

export function mountRankings(section, edition) {
  const tabs = all(section, "[data-tab]");
  const filters = bindFilters(section.querySelector(".filters"), edition);
  const fillers = new Map();
  let problem;

  function fill(ranking, address) {
    if (!ranking.rows.length) return;
    const panel = section.querySelector(`[data-ranking=${ranking.table}]`);
    if (!fillers.has(ranking)) fillers.set(ranking, mountRanking(panel, ranking, edition));
    // The sort and the page are those of the ranking on show.
    const view = panel.hidden ? { ...address, sort: undefined, page: undefined } : address;
    return fillers.get(ranking)(view, ranking.has_filters && problem);
  }

  for (const tab of tabs) {
    tab.onclick = () => go({ section: "rankings", tab: tab.dataset.tab, page: undefined });
  }
  followIn(edition, (address) => {
    const ranking =
      edition.rankings.find((each) => each.table === address.tab) ?? edition.rankings[0];
    for (const tab of tabs) tab.ariaPressed = tab.dataset.tab === ranking.table;
    for (const panel of all(section, ".panel")) {
      panel.hidden = panel.dataset.ranking !== ranking.table;
    }
    problem = filters.show(address, ranking);
    const board = fill(ranking, address);
    if (board) filters.showMinimum(address, board.filters);
  });
  addEventListener("beforeprint", () => {
    const address = readAddress();
    if (address.population !== edition.population) return;
    for (const ranking of edition.rankings) fill(ranking, address);
  });
}

const rank = (row) => [count(row.rank), el("small", row.range().map(count).join("–"))];

// A phone has no room for the bounds' own columns.
const median = (row) => [points(row.median), el("small", ends(row, points))];

function record(row) {
  if (!row.n_kicks) return el("small", "extrapolated");
  const whole = `${count(row.n_successes)}/${count(row.n_kicks)}`;
  const isJudged = "n_expected" in row;
  const ofTraining = row.n_training === row.n_qualifying ? "" : `${count(row.n_training)} `;
  const [note] = [
    !isJudged && row.n_qualifying < row.n_kicks && `${whole} in all`,
    row.n_training > 0 && `${ofTraining}in training`,
    isJudged && `${row.n_expected.toFixed(1)} expected`,
  ].filter(Boolean);
  return [`${count(row.n_made)}/${count(row.n_qualifying)}`, note && el("small", note)];
}

/** With the names that leaderboard gives these columns. */
function saved(row, isJudged) {
  const [rank_lower, rank_upper] = row.range();
  const rounded = (value) => value && +value.toFixed(4);
  return {
    rank: row.rank,
    rank_lower,
    rank_upper,
    player_id: row.player.id,
    player_name: row.player.name,
    last_team: row.player.team,
    last_season: row.player.season,
    n_kicks: isJudged ? row.n_qualifying : row.n_kicks,
    n_successes: isJudged ? row.n_made : row.n_successes,
    n_qualifying_kicks: row.n_qualifying,
    n_qualifying_successes: row.n_made,
    n_expected_successes: rounded(row.n_expected),
    added_prob_median: rounded(row.median),
    added_prob_lower: rounded(row.lower),
    added_prob_upper: rounded(row.upper),
    prob_median: rounded(row.chance),
    prob_better_than_average: rounded(row.prob_better),
  };
}

function mountRanking(panel, ranking, edition) {
  const x = sharedAxis(ranking.rows);
  const bestFirst = -ranking.good_sign;
  const bound = (title, key) => column(title, "n.bound", (row) => points(row[key]), key, bestFirst);
  const columns = [
    column("Rank", "rank", rank, "rank", 1),
    nameColumn(),
    column(ranking.record, "n.record", record, "n_kicks", -1, (row) => row.n_qualifying),
    // Medians that round alike still sort in the order of their ranks.
    column("Median", "n.median", median, "median", bestFirst, (row) => bestFirst * row.rank),
    bound("Lower", "lower"),
    bound("Upper", "upper"),
    column(axisLabels(x), "density", (row) => densityStrip(row, x)),
  ];
  const place = { section: "rankings", search: "search", sort: "sort", page: "page" };
  const { show, listed } = playerTable(panel, columns, "median", edition, place);
  let board;
  offerSaving(panel, edition, () => ({ rows: listed().map((row) => saved(row, board.isJudged)) }));

  return (address, problem) => {
    board = problem ? undefined : leaderboard(ranking, filtersIn(address, ranking), edition);
    panel.classList.toggle("refused", !board);
    const counted = board ? summary(ranking, board, edition) : el("strong.problem", problem);
    fillSlots(panel, { counted, sql: board?.sql, caveat: board && caveat(board) });
    panel.querySelector("[data-ranges]").hidden = !board?.hasRanges;
    show(board?.rows ?? NOBODY, address);
    return board;
  };
}
