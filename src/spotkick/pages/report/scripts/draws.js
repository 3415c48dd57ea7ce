// The kept draws of the players for whom the page has room, as whole thousandths of log-odds.

/** Gives `effects()` to each row that `is_drawn`. `bytes` holds them in order, as packing.py says. */
export function attachDraws(rankings, parameters, bytes) {
  const high = bytes.length / 2;
  let next = 0;
  for (const ranking of rankings.filter((each) => each.has_filters && each.rows.length)) {
    const { length } = parameters[ranking.model][`${ranking.role}_sd`];
    for (const row of ranking.rows.filter((each) => each.is_drawn)) {
      const start = length * next++;
      let effects;
      row.effects = () => {
        if (effects) return effects;
        effects = new Int16Array(length);
        for (let i = 0; i < length; i++) {
          effects[i] = bytes[start + i] | (bytes[high + start + i] << 8);
        }
        return effects;
      };
    }
  }
}
