// Every taker and keeper on one scale, with the extremes named.
import { addressWith, readAddress } from "#address";
import { showCard } from "#card";
import { BAND, HALO, INK, MUTED, merit, plot, responsive, xAxis } from "#charts";
import { all } from "#dom";
import { count, ends, points, pointsTick } from "#format";
import { offerSaving } from "#saving";
import { logistic } from "#statistics";

const LINE_HEIGHT = 15;
const LETTER_WIDTH = 6.5;
const REACH = 16;

export function mountSpread(section, edition) {
  const groups = all(section, "[data-role]").map((figure) => {
    const { role } = figure.dataset;
    const { rows, opening_kicks } = edition.scoringRanking(role);
    return { figure, rows, opening_kicks, band: trueSpread(edition.draws.conversion, role) };
  });
  const values = groups.flatMap(({ rows, band }) => [...band, ...d3.extent(rows, (r) => r.median)]);
  const reach = 1.2 * d3.max(values, Math.abs);

  for (const { figure, rows, opening_kicks, band } of groups) {
    const holder = figure.querySelector(".chart");
    // Plot would pin its tip at one click, and leave it on that player until the next.
    holder.addEventListener("pointerdown", (event) => event.stopPropagation(), true);
    responsive(holder, (width) => spreadPlot(rows, opening_kicks, band, reach, width));
    offerSaving(figure, edition, () => ({
      rows: rows.map(({ player, n_kicks, median, lower, upper }) => ({
        player_id: player.id,
        player_name: player.name,
        n_kicks,
        added_prob_median: median,
        added_prob_lower: lower,
        added_prob_upper: upper,
      })),
    }));
  }
}

/** The change in chance that 95% of players lie within. */
function trueSpread(draws, role) {
  return [-1.96, 1.96].map((z) =>
    d3.median(
      draws.intercept,
      (intercept, i) => logistic(intercept + z * draws[`${role}_sd`][i]) - logistic(intercept),
    ),
  );
}

function spreadPlot(rows, fewestNamed, band, reach, width) {
  const isNarrow = width < 600;
  const margins = { marginTop: 28, marginBottom: 44, marginLeft: 34, marginRight: 6 };
  const height = 300;
  const most = d3.max(rows, (row) => row.n_kicks);
  const x = d3.scaleLinear([-reach, reach], [margins.marginLeft, width - margins.marginRight]);
  const y = d3.scaleSqrt([0, 1.1 * most], [height - margins.marginBottom, margins.marginTop]);
  const place = { x: "median", y: "n_kicks" };
  // Thousands of players share a few hundred pixels, and one dot for each pixel looks the same.
  const dots = d3
    .groups(rows, (row) => `${Math.round(x(row.median))} ${row.n_kicks}`)
    .map(([, alike]) => alike[0]);
  const byValue = d3.sort(
    rows.filter((row) => row.n_kicks >= fewestNamed),
    (row) => row.median,
  );
  const nNamed = Math.min(isNarrow ? 2 : 3, Math.floor(byValue.length / 2));

  const chart = plot({
    width,
    height,
    ...margins,
    x: xAxis("Percentage points", {
      domain: x.domain(),
      tickFormat: pointsTick,
      ticks: width / 90,
    }),
    y: {
      type: "sqrt",
      domain: y.domain(),
      label: "Kicks",
      ticks: [1, 5, 10, 25, 50, 100, 200, 400].filter((tick) => tick <= 1.1 * most),
      tickFormat: count,
      tickSize: 0,
      grid: true,
    },
    marks: [
      Plot.rect([band], { x1: "0", x2: "1", fill: BAND, fillOpacity: 0.7 }),
      Plot.ruleX([0], { stroke: MUTED }),
      Plot.dot(dots, { ...place, r: 3, fill: (row) => merit(row.prob_better), fillOpacity: 0.75 }),
      names(byValue.slice(0, nNamed), -1, x, y),
      names(byValue.slice(byValue.length - nNamed), 1, x, y),
      Plot.tip(
        dots,
        Plot.pointer({
          ...place,
          maxRadius: REACH,
          title: (row) => `${row.player.name}\n${points(row.median)} (${ends(row, points)})`,
        }),
      ),
    ],
  });
  // The tip's own choice comes a frame late, which is too late for a tap.
  chart.onclick = (event) => {
    event.preventDefault();
    const link = event.target.closest("a");
    if (link) return showCard({ id: readAddress(link.href.baseVal).card });
    const [left, top] = d3.pointer(event, chart);
    const distance = (row) => Math.hypot(x(row.median) - left, y(row.n_kicks) - top);
    const nearest = d3.least(dots, distance);
    if (distance(nearest) <= REACH) showCard(nearest.player);
  };
  return chart;
}

/** Names set outward from their dots, or above them where room is short. */
function names(rows, side, x, y) {
  const lengthOf = (row) => LETTER_WIDTH * row.player.name.length;
  const beside = side * (d3.max(rows, (row) => side * x(row.median)) + 14);
  const edge = x.range()[side < 0 ? 0 : 1];
  const fits = side * (edge - beside) > d3.max(rows, lengthOf);
  let below = Infinity;
  const labels = d3
    .sort(rows, (row) => row.n_kicks)
    .map((row) => {
      below = Math.min(y(row.n_kicks) - (fits ? 0 : LINE_HEIGHT), below - LINE_HEIGHT);
      const overhang = Math.max(side * (x(row.median) - edge) + lengthOf(row), 0);
      const start = fits ? beside : x(row.median) - side * overhang;
      return { ...row, labelX: x.invert(start), labelY: y.invert(below) };
    });
  const leaderX = fits ? "labelX" : "median";
  return [
    Plot.link(labels, { x1: "median", y1: "n_kicks", x2: leaderX, y2: "labelY", strokeWidth: 0.6 }),
    Plot.dot(labels, { x: "median", y: "n_kicks", r: 4, stroke: INK, strokeWidth: 1 }),
    Plot.text(labels, {
      x: "labelX",
      y: "labelY",
      text: (row) => row.player.name,
      textAnchor: side > 0 ? "start" : "end",
      dx: 3 * side,
      fill: INK,
      fontWeight: 600,
      ...HALO,
      href: (row) => addressWith({ card: row.player.id }),
    }),
  ];
}
