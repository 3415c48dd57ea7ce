// The five rankings, one at a time on screen and all of them in print.
import { axisLabels, densityStrip, sharedAxis } from "#density_strip";
import { all, el } from "#dom";
import { count, points } from "#format";
import { column, nameColumn, playerTable } from "#player_table";

export function mountRankings(section, edition) {
  const tabs = all(section, "[data-tab]");
  const waiting = new Set(edition.rankings.filter((ranking) => ranking.rows.length));
  const build = (ranking) => {
    const panel = section.querySelector(`[data-ranking=${ranking.table}]`);
    if (waiting.delete(ranking)) mountRanking(panel, ranking, edition);
  };

  for (const tab of tabs) {
    tab.onclick = () => {
      for (const each of tabs) each.ariaPressed = each === tab;
      for (const panel of all(section, ".panel")) {
        panel.hidden = panel.dataset.ranking !== tab.dataset.tab;
      }
      build(edition.rankings.find((ranking) => ranking.table === tab.dataset.tab));
    };
  }
  tabs.find((tab) => tab.ariaPressed === "true").click();
  addEventListener("beforeprint", () => edition.rankings.forEach(build));
}

const rank = (row) => [
  count(row.rank),
  el("small", `${count(row.rank_lower)}–${count(row.rank_upper)}`),
];

// A phone has no room for the bounds' own columns.
const median = (row) => [
  points(row.median),
  el("small", `${points(row.lower)} to ${points(row.upper)}`),
];

const record = (row) =>
  row.n_kicks ? `${count(row.n_successes)}/${count(row.n_kicks)}` : el("small", "extrapolated");

function mountRanking(panel, ranking, edition) {
  const x = sharedAxis(ranking.rows);
  const bestFirst = ranking.good_sign > 0 ? ["desc", "asc"] : ["asc", "desc"];
  const bound = (title, key) => column(title, key, "n bound", (row) => points(row[key]), bestFirst);
  const columns = [
    column("Rank", "rank", "rank", rank, ["asc", "desc"]),
    nameColumn(edition),
    column(ranking.record, "n_kicks", "n record", record),
    column("Median", "median", "n median", median, bestFirst),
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
  const table = playerTable(panel, ranking.rows, columns, [orderBy("median")]);
  panel.querySelector("th.density").replaceChildren(axisLabels(x));

  const choice = panel.querySelector("select");
  choice.onchange = () => table.order([orderBy(choice.value)]).draw();
  table.on("order", () => {
    const name = columns[table.order()[0][0]].name;
    choice.value = name === "rank" ? "median" : name;
  });
}
