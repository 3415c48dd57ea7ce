// The laws of a shootout: whose turn it is, who may kick, and when it is over.
import { SIDES, other, playerOf, takerDraws } from "#plan";

const ROUNDS = 5;
const FULL_SIDE = 11;

export const kicksOf = (state, side) => state.kicks.filter((kick) => kick.side === side);
export const turnOf = (state) => (state.kicks.length % 2 ? other(state.first) : state.first);

export function scoreOf(state) {
  const tally = (kicks) => ({
    kicks: kicks.length,
    goals: kicks.filter((kick) => kick.outcome === "goal").length,
  });
  return Object.fromEntries(SIDES.map((side) => [side, tally(kicksOf(state, side))]));
}

/** The round after which a lead next settles it. */
export const lastRound = (score) => Math.max(ROUNDS, score.us.kicks, score.them.kicks);

export function winnerOf(state) {
  const score = scoreOf(state);
  const mostGoals = (side) => score[side].goals + lastRound(score) - score[side].kicks;
  return SIDES.find((side) => score[side].goals > mostGoals(other(side)));
}

/** Whoever kicks is on the pitch, whatever the lineup says. */
function takersSoFar(state, side) {
  const taken = kicksOf(state, side).map((kick) => kick.taker);
  return state.atTheBall && turnOf(state) === side ? [...taken, state.atTheBall] : taken;
}

function onPitch(state, side) {
  return [...new Set([...takersSoFar(state, side), ...state.lineups[side].order])];
}

/** The larger side is cut to the smaller's number. */
const nKicking = (state) =>
  Math.min(FULL_SIDE, ...SIDES.map((side) => onPitch(state, side).length));

/** Nobody kicks twice until all have kicked, and then the order is free again. */
function inThisPass(state, side) {
  const nTaken = kicksOf(state, side).length;
  return takersSoFar(state, side).slice(nTaken - (nTaken % nKicking(state)));
}

export function stillToKick(state, side) {
  const done = inThisPass(state, side);
  return onPitch(state, side).filter((id) => !done.includes(id));
}

/** Those who have kicked in this pass, then the rest as planned. The keeper is never the one cut. */
export function kickingOrder(state, side) {
  const [done, waiting] = [inThisPass(state, side), stillToKick(state, side)];
  const isKeeper = (id) => id === state.lineups[side].keeper;
  const kept = [...waiting.filter(isKeeper), ...waiting.filter((id) => !isKeeper(id))].slice(
    0,
    nKicking(state) - done.length,
  );
  return [...done, ...waiting.filter((id) => kept.includes(id))];
}

/** A substitute kicks ahead of the first weaker outfield player, as in `shootout_swaps`. */
export function bringOn(state, side, id) {
  const { order, keeper } = state.lineups[side];
  const merit = (each) => takerDraws(playerOf(state, side, each)).reduce((sum, draw) => sum + draw);
  const weaker = order.findIndex((each) => each !== keeper && merit(each) < merit(id));
  order.splice(weaker < 0 ? order.findLastIndex((each) => each !== keeper) + 1 : weaker, 0, id);
}

export function takeOff(state, side, id) {
  state.lineups[side].order = state.lineups[side].order.filter((each) => each !== id);
}

export function putInGoal(state, side, id) {
  const lineup = state.lineups[side];
  lineup.order = lineup.order.map((each) => (each === lineup.keeper ? id : each));
  lineup.keeper = id;
}
