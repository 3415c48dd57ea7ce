// Where the next kick goes, as next_placement does in SQL, and the takers with odd habits.
import { followIn } from "#address";
import { el, plainTable } from "#dom";
import { count, ends, percent } from "#format";
import { column, nameColumn, playerTable } from "#player_table";
import { offerSaving } from "#saving";
import { bindSliders } from "#sliders";
import { betaSummary } from "#statistics";
import { ternaryPlot } from "#ternary";
import { zoneBeliefs, zoneShape } from "#zone_beliefs";
import { ZONES, splitBar } from "#zones";

export function mountPlacement(section, edition) {
  if (!edition.split) return;
  mountCalculator(section.querySelector(".calculator"), edition);
  mountHabits(section.querySelector(".panel"), edition);
}

function mountCalculator(section, edition) {
  const draws = edition.draws.placement;
  const everyone = ZONES.map(({ name }) => edition.split[`prob_${name}`]);
  bindSliders(section, edition, (values) => {
    const counts = ZONES.map(({ name }) => values[name]);
    const total = d3.sum(counts);
    const beliefs = zoneBeliefs(draws, counts);
    const kinds = beliefs.flat();
    const zones = ZONES.map((_, zone) => betaSummary(kinds.map((kind) => zoneShape(kind, zone))));
    const rows = zones.map((each, zone) => [
      ZONES[zone].label,
      el("b", percent(each.estimate, 1)),
      ends(each, percent, 1),
    ]);
    const said = (each, zone) =>
      `${ZONES[zone].label}: ${count(counts[zone])} so far, and ${percent(each.estimate)} next (${ends(each, percent)}).`;
    const ownWeight = d3.sum(kinds, (kind) => kind.weight * kind.ownWeight) / beliefs.length;
    const raw = total ? counts.map((each) => each / total) : null;
    return {
      answer: [
        plainTable(["Next kick", "Chance", "95% interval"], rows),
        el(
          "p.note",
          `The weight on ${edition.his} own record is `,
          el("b", percent(ownWeight, 1)),
          ".",
        ),
      ],
      sql: `from next_placement(${counts.join(", ")}, population := '${edition.population}')`,
      belief: ternaryPlot({ beliefs, zones, everyone, raw }),
      about: zones.map(said).join(" "),
      rows: zones.map((each, zone) => ({ zone: ZONES[zone].name, n_kicks: counts[zone], ...each })),
    };
  });
}

function mountHabits(panel, edition) {
  const record = (row) => [row.counts.join(" · "), el("small", row.foot && `${row.foot}-footed`)];
  const columns = [
    column("Rank", "rank", (row) => count(row.rank), "rank", 1),
    nameColumn(),
    column("Kicks", "n.record", record, "n_kicks", -1, (row) => d3.sum(row.counts)),
    column("Own weight", "n.bound", (row) => percent(row.own_weight), "own_weight"),
    column("Oddness", "n.median", (row) => row.idiosyncrasy.toFixed(2), "idiosyncrasy"),
    column("Next kick", "density", (row) => splitBar(row.chances)),
  ];
  const place = {
    section: "placement",
    search: "habits",
    sort: "habits_sort",
    page: "habits_page",
    // Its thousands of rows are printed only when a search has cut them down.
    printsOnlyFinds: true,
  };
  const { show, listed } = playerTable(panel, columns, "rank", edition, place, 8);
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
