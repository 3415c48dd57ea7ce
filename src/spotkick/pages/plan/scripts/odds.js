// Our chance of winning, exact in each posterior draw. A test holds it equal to `shootout_odds`.
import { SIDES, lastRound, other, scoreOf, turnOf } from "#laws";
import { drawsOf, orderAhead } from "#plan";

export function winChance(state) {
  const score = scoreOf(state);
  const [ours, theirs] = SIDES.map((side) => scoringChances(state, side, score));
  const total = ours.reduce((sum, _, draw) => sum + inOneDraw(ours[draw], theirs[draw], score), 0);
  return total / ours.length;
}

/** For each draw: the side's chances up to the last round, and in one pass of sudden death. */
function scoringChances(state, side, score) {
  const isAtTheBall = (id) => turnOf(state) === side && id === state.atTheBall;
  const order = orderAhead(state, side).sort((a, b) => isAtTheBall(b) - isAtTheBall(a));
  const nToCome = lastRound(score) - score[side].kicks;
  const duels = Array.from({ length: nToCome + order.length }, (_, ahead) => [
    drawsOf(side, "taker", order[ahead % order.length]),
    drawsOf(side, "keeper", state.sides[other(side)].keeper, score[side].kicks + ahead + 1),
  ]);
  return duels[0][0].map((_, draw) => {
    const all = duels.map(([taker, keeper]) => 1 / (1 + Math.exp(-taker[draw] - keeper[draw])));
    return { toCome: all.slice(0, nToCome), ifLevel: all.slice(nToCome) };
  });
}

/** Stopping early never changes the winner, so the rounds up to the last can all be played out. */
function inOneDraw(ours, theirs, score) {
  const ifLevel = inSuddenDeath(ours.ifLevel, theirs.ifLevel);
  const theirGoals = goalsFrom(theirs.toCome);
  let chance = 0;
  goalsFrom(ours.toCome).forEach((ourChance, scored) =>
    theirGoals.forEach((theirChance, conceded) => {
      const lead = score.us.goals + scored - score.them.goals - conceded;
      chance += ourChance * theirChance * (lead === 0 ? ifLevel : Number(lead > 0));
    }),
  );
  return chance;
}

/** The chance of each number of goals, from none upwards. */
function goalsFrom(chances) {
  const afterAnother = (goals, scores) =>
    [...goals, 0].map((same, n) => same * (1 - scores) + (goals[n - 1] ?? 0) * scores);
  return chances.reduce(afterAnother, [1]);
}

/** One pass through the order, then the geometric series of passes that end level. */
function inSuddenDeath(ours, theirs) {
  let [won, level] = [0, 1];
  ours.forEach((we, round) => {
    won += level * we * (1 - theirs[round]);
    level *= we * theirs[round] + (1 - we) * (1 - theirs[round]);
  });
  return won / (1 - level);
}
