// What the plan knows of the players, and the order in which it expects them.
import { SIDES, hasKicked, mayKick } from "#laws";

export const plan = JSON.parse(document.getElementById("plan").textContent);

export const nameOf = (side) => plan.sides[side].name;
export const playerOf = (state, side, id) =>
  state.sides[side].players.find((player) => player.id === id);

/** Someone whom the plan does not list. He is taken as typical, and called by his foot. */
export function newPlayer(id, name, foot) {
  const call = plan.rules[foot] ?? { side: "either side", words: "either side" };
  return { id: `new:${id}`, name, foot, call, habits: [] };
}

/** A player's part in the log-odds of a side's kicks. A keeper's has the gap in standard too. */
export function drawsOf(side, role, id, round = 1) {
  const held = plan.draws[side].filter((row) => row.role === role && row.from_round <= round);
  const of = (player) => held.findLast((row) => row.player_id === player);
  return (of(id) ?? of(plan.spares[role])).log_odds;
}

/** A substitute kicks ahead of the first weaker outfield player, as in `shootout_swaps`. */
export function stillToKick(state, side) {
  const own = state.sides[side];
  const merit = (id) => drawsOf(side, "taker", id).reduce((sum, draw) => sum + draw);
  const isPlaced = (id) =>
    id === own.keeper || plan.sides[side].order.includes(id) || hasKicked(state, side, id);
  const order = mayKick(own).filter(isPlaced);
  for (const id of mayKick(own).filter((each) => !isPlaced(each))) {
    const weaker = order.findIndex((each) => each !== own.keeper && merit(each) < merit(id));
    const last = order.findLastIndex((each) => each !== own.keeper);
    order.splice(weaker < 0 ? last + 1 : weaker, 0, id);
  }
  return order;
}

/** From the side's next kick, once through. Until it is told, a larger side drops its last. */
export function orderAhead(state, side) {
  const { kicked, keeper } = state.sides[side];
  const order = [...stillToKick(state, side), ...kicked];
  const size = Math.min(...SIDES.map((each) => state.sides[each].eligible.length));
  const outfield = [...kicked, ...stillToKick(state, side)].filter((id) => id !== keeper);
  const dropped = outfield.slice(outfield.length - (order.length - size));
  return order.filter((id) => !dropped.includes(id));
}
