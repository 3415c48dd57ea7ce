// Unpacks what payload.py and packing.py put in the page.
import { attachDraws } from "#draws";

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
function rowsOf(table, players) {
  const names = Object.keys(table);
  const columns = Object.values(decoded(table));
  const blank = Object.fromEntries(names.map((name) => [name, null]));
  return (columns[0] ?? []).map((_, i) => {
    const row = { ...blank };
    for (let j = 0; j < names.length; j++) row[names[j]] = columns[j][i];
    if ("player" in row) row.player = players[row.player];
    return row;
  });
}

function withTeams(players, spells, teams) {
  const teamNamed = d3.index(teams, (team) => team.name);
  for (const spell of rowsOf(spells, players)) (spell.player.spells ??= []).push(spell);
  for (const player of players) {
    const names = new Set([player.team, ...(player.spells ?? []).map((spell) => spell.team)]);
    player.teams = [...names].flatMap((name) => teamNamed.get(name) ?? (name ? { name } : []));
  }
  return true;
}

export async function openEdition(article) {
  const { population, facts } = article.dataset;
  const [data, drawn] = await Promise.all([
    unpack(`${population}-data`).json(),
    unpack(`${population}-draws`).arrayBuffer(),
  ]);
  const players = rowsOf(data.players);
  const rankings = data.rankings.map(({ rows, ...ranking }) =>
    lazily(ranking, "rows", () => rowsOf(rows, players)),
  );
  attachDraws(rankings, data.draws, new Uint8Array(drawn));
  const kicks = decoded(data.kicks);
  const teams = rowsOf(data.teams);
  let hasTeams = false;

  return {
    ...JSON.parse(facts),
    population,
    his: population === "women" ? "her" : "his",
    players,
    kicks,
    teams,
    competitions: rowsOf(data.competitions),
    shootouts: rowsOf(data.shootouts),
    carries: data.carries,
    levels: data.levels,
    priors: data.priors,
    rankings,
    goal: data.goal,
    draws: data.draws,
    placements: rowsOf(data.placements, players),

    /** Gives each player his `spells` and `teams`, which only cards and searches need. */
    addTeams: () => (hasTeams ||= withTeams(players, data.spells, teams)),

    scoringRanking: (role) => rankings.find((each) => each.table === `${role}_rankings`),

    kicksOf(player) {
      const own = players.indexOf(player);
      const nameOf = (kick, role) => players[kick[role]]?.name ?? kick[`${role}_name`];
      const kickAt = (i) =>
        Object.fromEntries(Object.entries(kicks).map(([name, column]) => [name, column[i]]));
      return ["taker", "keeper"].flatMap((role) =>
        kicks[role].flatMap((number, i) => {
          if (number !== own) return [];
          const kick = kickAt(i);
          return { ...kick, role, against: nameOf(kick, role === "taker" ? "keeper" : "taker") };
        }),
      );
    },
  };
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
