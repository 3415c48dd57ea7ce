// What the plan knows, and the players whom the user has added to it.

export const plan = JSON.parse(document.getElementById("plan").textContent);
export const SIDES = ["us", "them"];
export const other = (side) => (side === "us" ? "them" : "us");

const NO_CALL = { side: "either side", words: "either side" };

export function squad(state, side) {
  const added = state.added
    .filter((player) => player.side === side)
    .map((player) => ({ ...player, call: plan.rules[player.foot] ?? NO_CALL, habits: [] }));
  return [...plan.sides[side].players, ...added];
}

export const playerOf = (state, side, id) => squad(state, side).find((player) => player.id === id);

/** His draws of the log-odds. Someone who was added has those of a typical player. */
export function takerDraws(player) {
  return (
    plan.draws.taker[player.id] ??
    plan.draws.taker[plan.spare[player.isKeeper ? "keeper" : "taker"]]
  );
}

/** They include the gap in standard between his side and the takers'. */
export function keeperDraws(side, id, round) {
  const rounds = plan.draws.keeper[side][id] ?? plan.draws.keeper[side][plan.spare.keeper];
  return rounds.findLast(({ fromRound }) => fromRound <= round).logOdds;
}
