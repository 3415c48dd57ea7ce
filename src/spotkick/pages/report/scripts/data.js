// Unpacks what payload.py and packing.py put in the page.

function unpack(id) {
  const text = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** Gives `object` a property that is worked out when first read. */
function lazily(object, name, make) {
  let value;
  return Object.defineProperty(object, name, { enumerable: true, get: () => (value ??= make()) });
}

function decoded(table) {
  const columns = {};
  for (const [name, json] of Object.entries(table)) {
    lazily(columns, name, () => {
      const column = JSON.parse(json);
      return column.codes?.map((code) => column.values[code]) ?? column;
    });
  }
  return columns;
}

/** A table as rows, with a `player` number replaced by the player. */
function rowsOf(table, players, methods) {
  const names = Object.keys(table);
  const columns = Object.values(decoded(table));
  const blank = { ...methods, ...Object.fromEntries(names.map((name) => [name, null])) };
  return (columns[0] ?? []).map((_, i) => {
    const row = { ...blank };
    for (let j = 0; j < names.length; j++) row[names[j]] = columns[j][i];
    if ("player" in row) row.player = players[row.player];
    return row;
  });
}

/** Gives `effects()`, in thousandths of log-odds, to each row that `is_drawn`.  */
function attachDraws({ rankings, draws }, bytes) {
  const high = bytes.length / 2;
  let next = 0;
  for (const { rows, model, role } of rankings.filter((each) => each.has_filters)) {
    for (const row of rows.filter((each) => each.is_drawn)) {
      const { length } = draws[model][`${role}_sd`];
      const start = length * next++;
      const draw = (_, i) => bytes[start + i] | (bytes[high + start + i] << 8);
      let effects;
      row.effects = () => (effects ??= new Int16Array(length).map(draw));
    }
  }
}

/** Has each table under its name, as rows. The many `kicks` stay as columns. */
export async function openEdition(article) {
  const { population, facts } = article.dataset;
  const [{ tables, ...data }, drawn] = await Promise.all([
    unpack(`${population}-data`).json(),
    unpack(`${population}-draws`).arrayBuffer(),
  ]);
  const kicks = decoded(tables.kicks);
  const players = rowsOf(tables.players, [], {
    spells() {
      return edition.spellsOf.get(this) ?? [];
    },
    teams() {
      const names = new Set([this.team, ...this.spells().map((spell) => spell.team)]);
      return [...names].filter(Boolean).map(edition.teamNamed);
    },
  });
  const edition = {
    ...JSON.parse(facts),
    ...data,
    population,
    his: population === "women" ? "her" : "his",
    players,
    kicks,
    teamNamed: (name) => edition.teamsByName.get(name) ?? { name },
    scoringRanking: (role) => data.rankings.find((each) => each.table === `${role}_rankings`),
    nameAt: (role, i) => players[kicks[role][i]]?.name ?? kicks[`${role}_name`][i],
    placesOf: (name, value) => d3.range(kicks[name].length).filter((i) => kicks[name][i] === value),
  };
  for (const [name, table] of Object.entries(tables)) {
    if (!(name in edition)) lazily(edition, name, () => rowsOf(table, players));
  }
  lazily(edition, "spellsOf", () => d3.group(edition.spells, (spell) => spell.player));
  lazily(edition, "teamsByName", () => d3.index(edition.teams, (team) => team.name));
  for (const ranking of data.rankings) lazily(ranking, "rows", () => edition[ranking.table]);
  attachDraws(edition, new Uint8Array(drawn));
  return edition;
}

/** A ranking row's density as [value, height from 0 to 1] pairs. */
export function densityOf({ density, median, lower, upper }) {
  const margin = 0.4 * (upper - lower);
  if (!density) {
    const value = d3.scaleLinear([-1.96, 0, 1.96], [lower, median, upper]);
    return d3.range(-3.3, 3.4, 0.3).map((z) => [value(z), Math.exp(-0.5 * z ** 2)]);
  }
  const step = (upper - lower + 2 * margin) / density.length;
  return Array.from(density, (digit, bin) => [
    lower - margin + (bin + 0.5) * step,
    parseInt(digit, 36) / 35,
  ]);
}
