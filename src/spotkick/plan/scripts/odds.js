// Our chance of winning, exact in each posterior draw. A test holds it equal to `shootout_odds`.
import { SIDES, keeperDraws, other, playerOf, takerDraws } from "#plan";
import { kickingOrder, lastRound, scoreOf } from "#shootout";

export function winChance(state) {
  const [ours, theirs] = SIDES.map((side) => scoringChances(state, side));
  const score = scoreOf(state);
  const total = ours.reduce((sum, _, draw) => sum + inOneDraw(ours[draw], theirs[draw], score), 0);
  return total / ours.length;
}

/** For each draw, the side's chances in kicking order. */
function scoringChances(state, side) {
  const duels = kickingOrder(state, side).map((id, place) => [
    takerDraws(playerOf(state, side, id)),
    keeperDraws(other(side), state.lineups[other(side)].keeper, place + 1),
  ]);
  return duels[0][0].map((_, draw) =>
    duels.map(([taker, keeper]) => 1 / (1 + Math.exp(-taker[draw] - keeper[draw]))),
  );
}

/** Stopping early never changes the winner, so the rounds up to the last can all be played out. */
function inOneDraw(ours, theirs, score) {
  const last = lastRound(score);
  const [ourGoals, theirGoals] = [
    goalsToCome(ours, score.us, last),
    goalsToCome(theirs, score.them, last),
  ];
  const ifLevel = inSuddenDeath(ours, theirs, last);
  let chance = 0;
  ourGoals.forEach((ourChance, scored) =>
    theirGoals.forEach((theirChance, conceded) => {
      const lead = score.us.goals + scored - score.them.goals - conceded;
      chance += ourChance * theirChance * (lead === 0 ? ifLevel : Number(lead > 0));
    }),
  );
  return chance;
}

/** The chance of each number of further goals, from none upwards. */
function goalsToCome(chances, { kicks }, last) {
  let goals = [1];
  for (let round = kicks; round < last; round++) {
    const scores = chances[round % chances.length];
    goals = [...goals, 0].map(
      (same, n, before) => same * (1 - scores) + (before[n - 1] ?? 0) * scores,
    );
  }
  return goals;
}

/** One pass through the order, then the geometric series of passes that end level. */
function inSuddenDeath(ours, theirs, roundsPlayed) {
  let [won, level] = [0, 1];
  for (let round = roundsPlayed; round < roundsPlayed + ours.length; round++) {
    const [we, they] = [ours[round % ours.length], theirs[round % ours.length]];
    won += level * we * (1 - they);
    level *= we * they + (1 - we) * (1 - they);
  }
  return won / (1 - level);
}
