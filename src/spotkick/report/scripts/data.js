// Unpacks what payload.py and packing.py put in the page.

function unpack(id) {
  const text = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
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

  return {
    ...JSON.parse(facts),
    population,
    his: population === "women" ? "her" : "his",
    rankings,
    goal: data.goal,
    draws: data.draws,
    placements: rowsOf(data.placements, players),

    scoringRanking: (role) => rankings.find((each) => each.table === `${role}_rankings`),

    kicksOf(player) {
      const own = players.indexOf(player);
      const nameOf = (kick, role) => players[kick[role]]?.name ?? kick[`${role}_name`];
      return rowsOf(data.kicks)
        .filter((kick) => kick.taker === own || kick.keeper === own)
        .map((kick) => ({
          ...kick,
          role: kick.taker === own ? "taker" : "keeper",
          opponent: nameOf(kick, kick.taker === own ? "keeper" : "taker"),
        }));
    },

    /** Takers and keepers, each with `effects()`: log-odds draws, paired with `draws.conversion`. */
    async rivals() {
      const steps = new Uint8Array(await unpack(`${population}-draws`).arrayBuffer());
      const n = data.draws.conversion.intercept.length;
      return rowsOf(data.rivals, players).map((rival, i) => ({
        ...rival,
        effects: () =>
          Array.from(steps.subarray(i * n, (i + 1) * n), (k) => rival.start + k * rival.step),
      }));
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
