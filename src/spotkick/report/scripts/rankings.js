// The five rankings, one at a time on screen and all of them in print.
import { followIn, go, readAddress } from "#address";
import { axisLabels, densityStrip, sharedAxis } from "#density_strip";
import { all, el } from "#dom";
import { bindFilters } from "#filters";
import { count, points } from "#format";
import { filtersIn, leaderboard } from "#leaderboard";
import { caveat, summary } from "#leaderboard_words";
import { column, nameColumn, playerTable } from "#player_table";

const NOBODY = [];

export function mountRankings(section, edition) {
  const tabs = all(section, "[data-tab]");
  const showFilters = bindFilters(section.querySelector(".filters"), edition);
  const fillers = new Map();
  let problem;

  function fill(ranking, address) {
    if (!ranking.rows.length) return;
    const panel = section.querySelector(`[data-ranking=${ranking.table}]`);
    if (!fillers.has(ranking)) fillers.set(ranking, mountRanking(panel, ranking, edition));
    fillers.get(ranking)(address, ranking.has_filters && problem);
  }

  for (const tab of tabs) tab.onclick = () => go({ section: "rankings", tab: tab.dataset.tab });
  followIn(edition, (address) => {
    const ranking =
      edition.rankings.find((each) => each.table === address.tab) ?? edition.rankings[0];
    for (const tab of tabs) tab.ariaPressed = tab.dataset.tab === ranking.table;
    for (const panel of all(section, ".panel")) {
      panel.hidden = panel.dataset.ranking !== ranking.table;
    }
    problem = showFilters(address, ranking);
    fill(ranking, address);
  });
  addEventListener("beforeprint", () => {
    const address = readAddress();
    if (address.population !== edition.population) return;
    for (const ranking of edition.rankings) fill(ranking, address);
  });
}

const rank = (row) => [count(row.rank), el("small", row.range().map(count).join("–"))];

// A phone has no room for the bounds' own columns.
const median = (row) => [
  points(row.median),
  el("small", `${points(row.lower)} to ${points(row.upper)}`),
];

function record(row) {
  if (!row.n_kicks) return el("small", "extrapolated");
  const whole = `${count(row.n_successes)}/${count(row.n_kicks)}`;
  const ofTraining = row.n_training === row.n_kicks ? "" : `${count(row.n_training)} `;
  if (row.n_qualifying === row.n_kicks) {
    return row.n_training ? [whole, el("small", `${ofTraining}in training`)] : whole;
  }
  return [`${count(row.n_made)}/${count(row.n_qualifying)}`, el("small", `${whole} in all`)];
}

function mountRanking(panel, ranking, edition) {
  const x = sharedAxis(ranking.rows);
  const bestFirst = ranking.good_sign > 0 ? ["desc", "asc"] : ["asc", "desc"];
  const bound = (title, key) => column(title, key, "n bound", (row) => points(row[key]), bestFirst);
  const columns = [
    column("Rank", "rank", "rank", rank, ["asc", "desc"]),
    nameColumn(),
    { ...column(ranking.record, "n_qualifying", "n record", record), name: "n_kicks" },
    // Medians that round alike still sort in the order of their ranks.
    {
      ...column("Median", (row) => -ranking.good_sign * row.rank, "n median", median, bestFirst),
      name: "median",
    },
    bound("Lower", "lower"),
    bound("Upper", "upper"),
    {
      ...column("", "rank", "density", (row) => densityStrip(row, x)),
      name: "density",
      orderable: false,
    },
  ];
  const orderBy = (name) => [
    columns.findIndex((each) => each.name === name),
    name === "n_kicks" ? "desc" : bestFirst[0],
  ];
  const search = { name: "search", section: "rankings" };
  const { table, show } = playerTable(panel, columns, [orderBy("median")], edition, search);
  panel.querySelector("th.density").replaceChildren(axisLabels(x));

  const choice = panel.querySelector("select");
  choice.onchange = () => table.order([orderBy(choice.value)]).draw();
  table.on("order", () => {
    const name = columns[table.order()[0][0]].name;
    choice.value = name === "rank" ? "median" : name;
  });

  return (address, problem) => {
    const board = problem ? undefined : leaderboard(ranking, filtersIn(address, ranking), edition);
    panel.classList.toggle("refused", !board);
    panel
      .querySelector("[data-counted]")
      .replaceChildren(board ? summary(ranking, board, edition) : el("span.problem", problem));
    panel.querySelector("[data-sql]").textContent = board?.sql ?? "";
    panel.querySelector("[data-caveat]").textContent = board ? caveat(board) : "";
    show(board?.rows ?? NOBODY, address);
  };
}
