// Where the next kick goes, as next_placement does in SQL, and the takers with odd habits.
import { followIn } from "#address";
import { responsive } from "#charts";
import { el, plainTable } from "#dom";
import { count, percent } from "#format";
import { column, nameColumn, playerTable } from "#player_table";
import { offerSaving } from "#saving";
import { bindSliders, refuse } from "#sliders";
import { betaSummary } from "#statistics";
import { ternaryPlot } from "#ternary";
import { zoneBeliefs, zoneShape } from "#zone_beliefs";
import { ZONES, splitBar } from "#zones";

export function mountPlacement(section, edition) {
  if (!edition.split) return;
  mountCalculator(section, edition);
  mountHabits(section.querySelector(".panel"), edition);
}

function mountCalculator(section, edition) {
  const draws = edition.draws.placement;
  const everyone = ZONES.map(({ name }) => edition.split[`prob_${name}`]);
  const { values, problems } = bindSliders(section, () => redraw());
  let answers;
  offerSaving(section.querySelector("figure"), edition, () => {
    const said = answers.map(
      ({ n_kicks, estimate, lower, upper }, zone) =>
        `${ZONES[zone].label}: ${count(n_kicks)} so far, and ${percent(estimate)} next (${percent(lower)} to ${percent(upper)}).`,
    );
    return { about: said.join(" "), rows: answers };
  });

  const redraw = responsive(section.querySelector(".chart"), (width) => {
    if (refuse(section, problems())) return "";
    const counts = ZONES.map(({ name }) => values[name]);
    const total = d3.sum(counts);
    const beliefs = zoneBeliefs(draws, counts);
    const kinds = beliefs.flat();
    const zones = ZONES.map((_, zone) => betaSummary(kinds.map((kind) => zoneShape(kind, zone))));
    answers = zones.map((each, zone) => ({
      zone: ZONES[zone].name,
      n_kicks: counts[zone],
      ...each,
    }));
    const rows = zones.map(({ estimate, lower, upper }, zone) => [
      ZONES[zone].label,
      el("b", percent(estimate, 1)),
      `${percent(lower, 1)} to ${percent(upper, 1)}`,
    ]);
    const ownWeight = d3.sum(kinds, (kind) => kind.weight * kind.ownWeight) / beliefs.length;

    section
      .querySelector(".answer")
      .replaceChildren(
        plainTable(["Next kick", "Chance", "95% interval"], rows),
        el("p", `The weight on ${edition.his} own record is `, el("b", percent(ownWeight, 1)), "."),
      );
    section.querySelector("[data-sql]").textContent =
      `from next_placement(${counts.join(", ")}, population := '${edition.population}')`;
    const raw = total ? counts.map((each) => each / total) : null;
    return ternaryPlot({ beliefs, zones, everyone, raw }, width);
  });
}

function mountHabits(panel, edition) {
  const columns = [
    column("Rank", "rank", "rank", (row) => count(row.rank), ["asc", "desc"]),
    nameColumn(),
    {
      ...column(
        "Kicks",
        (row) => d3.sum(row.counts),
        "n record",
        (row) => [row.counts.join(" · "), el("small", row.foot && `${row.foot}-footed`)],
      ),
      name: "n_kicks",
    },
    column("Own weight", "own_weight", "n bound", (row) => percent(row.own_weight)),
    column("Oddness", "idiosyncrasy", "n median", (row) => row.idiosyncrasy.toFixed(2)),
    { ...column("Next kick", "rank", "density", (row) => splitBar(row.chances)), orderable: false },
  ];
  const place = {
    section: "placement",
    search: "habits",
    sort: "habits_sort",
    page: "habits_page",
  };
  // Its thousands of rows are printed only when a search has cut them down.
  place.printsWhole = () => !panel.closest("[hidden]") && panel.querySelector("input").value;
  const { show, listed } = playerTable(panel, columns, [[0, "asc"]], edition, place, 8);
  const byZone = (prefix, values) =>
    Object.fromEntries(ZONES.map(({ name }, zone) => [`${prefix}_${name}`, values[zone]]));
  offerSaving(panel, edition, () => ({
    rows: listed().map(({ player, counts, chances, ...rest }) => ({
      player_id: player.id,
      player_name: player.name,
      ...rest,
      ...byZone("n", counts),
      ...byZone("prob", chances),
    })),
  }));
  const inMatches = edition.placements.filter((row) => row.idiosyncrasy !== null);
  followIn(edition, (address) => show(inMatches, address));
}
