// Law 10.3. A shootout is its starting sides and a list of events, from which all else follows.
export const SIDES = ["us", "them"];
export const other = (side) => (side === "us" ? "them" : "us");

const ROUNDS = 5;
const FULL_SIDE = 11;

const without = (ids, id) => ids.filter((each) => each !== id);
const swapped = (ids, off, on) => ids.map((each) => (each === off ? on : each));

/** When each kind of event may happen, and what it does. `own` is the side that it names. */
const EVENTS = {
  first: {
    isLegal: (state) => !state.first,
    apply: (state, own, { side }) => (state.first = side),
  },
  step_up: {
    isLegal: (state, own, { side, player }) =>
      isReady(state) && !state.atTheBall && side === turnOf(state) && mayKick(own).includes(player),
    apply: (state, own, { player }) => (state.atTheBall = player),
  },
  result: {
    isLegal: (state, own, { side }) => isReady(state) && state.atTheBall && side === turnOf(state),
    apply(state, own, event) {
      const [taker, keeper] = [state.atTheBall, state.sides[other(event.side)].keeper];
      state.attempts.push({ side: event.side, outcome: event.outcome, taker, keeper, event });
      if (event.outcome === "retaken") return;
      own.kicked.push(taker);
      own.eligible = [...own.kicked, ...mayKick(own)];
      state.atTheBall = null;
    },
  },
  // Sent off, or hurt and not replaced.
  leave: {
    isLegal: (state, own, { player }) => own.eligible.includes(player) && own.eligible.length > 1,
    apply: (state, own, { player }) => remove(own, player),
  },
  // Left out, to make the numbers equal.
  exclude: {
    isLegal: (state, own, { side, player }) =>
      mustReduce(state) === side && own.eligible.includes(player) && player !== own.keeper,
    apply(state, own, { player }) {
      remove(own, player);
      own.excluded.push(player);
    },
  },
  in_goal: {
    isLegal: (state, own, { player }) => own.eligible.includes(player) && player !== own.keeper,
    apply: (state, own, { player }) => (own.keeper = player),
  },
  // Only a keeper is replaced during the kicks. For anyone else it is a change made in the match.
  replace: {
    isLegal: (state, own, { side, off, on }) =>
      off === own.keeper
        ? [...own.bench, ...own.excluded].includes(on)
        : own.bench.includes(on) && own.eligible.includes(off) && !hasKicked(state, side, off),
    apply(state, own, { off, on }) {
      // If the keeper has kicked, so has his replacement. So too if he was left out after his own.
      const waits = own.kicked.includes(off) || own.kickedAndOut.includes(on);
      own.kicked = [...without(own.kicked, off), ...(waits ? [on] : [])];
      own.eligible = swapped(own.eligible, off, on);
      own.keeper = off === own.keeper ? on : own.keeper;
      [own.bench, own.excluded] = [without(own.bench, on), without(own.excluded, on)];
    },
  },
  // A player whom the plan does not list. He starts on the bench.
  add: {
    isLegal: (state, own, { player }) =>
      !own.players.some(({ id, name }) => id === player.id || isSameName(name, player.name)),
    apply(state, own, { player }) {
      own.players.push(player);
      own.bench.push(player.id);
    },
  },
  // The plan listed too few.
  join: {
    isLegal: (state, own, { player }) => hasRoom(state, own) && own.bench.includes(player),
    apply(state, own, { player }) {
      own.eligible.push(player);
      own.bench = without(own.bench, player);
      own.nStarted += 1;
    },
  },
};

/** The state after the last restart. `isSound` is false if any event had to be passed over. */
export function stateAfter(sides, events) {
  const state = { first: null, atTheBall: null, attempts: [], sides: {}, isSound: true };
  for (const side of SIDES) state.sides[side] = atTheStart(sides[side]);
  for (const event of events.slice(events.findLastIndex(({ type }) => type === "restart") + 1)) {
    if (!isLegal(state, event)) {
      state.isSound = false;
      continue;
    }
    const own = state.sides[event.side];
    EVENTS[event.type].apply(state, own, event);
    // Once all have kicked, all may kick again, in any order.
    if (!mayKick(own).length) [own.kicked, own.kickedAndOut] = [[], []];
    if (state.atTheBall && !mayKick(state.sides[turnOf(state)]).includes(state.atTheBall)) {
      state.atTheBall = null;
    }
  }
  return state;
}

export function isLegal(state, event) {
  if (event.type === "restart") return true;
  return !winnerOf(state) && EVENTS[event.type].isLegal(state, state.sides[event.side], event);
}

function atTheStart({ players, order, keeper }) {
  return {
    players: [...players],
    keeper,
    eligible: [...order],
    bench: players.map(({ id }) => id).filter((id) => !order.includes(id)),
    excluded: [],
    nStarted: order.length,
    // In this pass through the side
    kicked: [],
    kickedAndOut: [],
  };
}

function remove(own, player) {
  if (own.kicked.includes(player)) own.kickedAndOut.push(player);
  [own.eligible, own.kicked] = [without(own.eligible, player), without(own.kicked, player)];
  if (player === own.keeper) own.keeper = null;
}

const isSameName = (a, b) =>
  a.localeCompare(b, "en", { sensitivity: "base", ignorePunctuation: true }) === 0;

export const hasRoom = (state, own) => !state.attempts.length && own.nStarted < FULL_SIDE;
export const mayKick = (own) => own.eligible.filter((id) => !own.kicked.includes(id));
export const hasKicked = (state, side, id) =>
  state.attempts.some((kick) => kick.side === side && kick.taker === id);
export const kicksOf = (state, side) =>
  state.attempts.filter((kick) => kick.side === side && kick.outcome !== "retaken");

export const lacksKeeper = (state) => SIDES.find((side) => !state.sides[side].keeper);
export const mustReduce = ({ sides }) =>
  SIDES.find((side) => sides[side].eligible.length > sides[other(side)].eligible.length);
const isReady = (state) => state.first && !lacksKeeper(state) && !mustReduce(state);

export function turnOf(state) {
  const [first, second] = [state.first, other(state.first)];
  return kicksOf(state, first).length > kicksOf(state, second).length ? second : first;
}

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
