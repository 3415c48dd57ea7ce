// Unpacks what payload.py and packing.py put in the page.
import { attachEffects } from "#effects";

function unpack(id) {
  const text = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

function decoded(columns) {
  const plain = (column) => column.codes?.map((code) => column.values[code]) ?? column;
  return Object.fromEntries(Object.entries(columns).map(([name, each]) => [name, plain(each)]));
}

/** Columns as rows, with a `player` number replaced by the player. */
function rowsOf(columns, players) {
  const names = Object.keys(columns);
  return (columns[names[0]] ?? []).map((_, i) => {
    const row = {};
    for (const name of names) row[name] = columns[name][i];
    if ("player" in row) row.player = players[row.player];
    return row;
  });
}

export async function openEdition(article) {
  const { population, facts } = article.dataset;
  const data = await unpack(`${population}-data`).json();
  const players = rowsOf(data.players);
  const rankings = data.rankings.map((each) => ({ ...each, rows: rowsOf(each.rows, players) }));
  const drawn = new Uint8Array(await unpack(`${population}-draws`).arrayBuffer());
  attachEffects(rankings, data.draws, drawn);
  const kicks = decoded(data.kicks);
  const teams = rowsOf(data.teams);
  const teamNamed = d3.index(teams, (team) => team.name);
  for (const spell of rowsOf(decoded(data.spells), players)) {
    (spell.player.spells ??= []).push(spell);
  }
  for (const player of players) {
    const names = new Set([player.team, ...(player.spells ?? []).map((spell) => spell.team)]);
    player.teams = [...names].flatMap((name) => teamNamed.get(name) ?? (name ? { name } : []));
  }

  return {
    ...JSON.parse(facts),
    population,
    his: population === "women" ? "her" : "his",
    players,
    kicks,
    teams,
    competitions: rowsOf(data.competitions),
    spans: rowsOf(decoded(data.spans)),
    rankings,
    goal: data.goal,
    draws: data.draws,
    placements: rowsOf(data.placements, players),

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
export function densityOf({ density, lower, upper }) {
  const margin = 0.4 * (upper - lower);
  const step = (upper - lower + 2 * margin) / density.length;
  return Array.from(density, (digit, bin) => [
    lower - margin + (bin + 0.5) * step,
    parseInt(digit, 36) / 35,
  ]);
}
