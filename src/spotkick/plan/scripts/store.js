// Keeps the shootout through a reload, and through a new copy of the page for the same tie.
import { SIDES, plan } from "#plan";

const KEY = JSON.stringify([
  "spotkick",
  plan.population,
  plan.date,
  ...SIDES.map((side) => plan.sides[side].name),
]);
const PLAYERS = SIDES.flatMap((side) =>
  plan.sides[side].players.map((player) => ({
    ...player,
    side,
    place: plan.sides[side].order.indexOf(player.id),
  })),
);

export function freshState() {
  const bySide = (valueOf) =>
    Object.fromEntries(SIDES.map((side) => [side, valueOf(plan.sides[side])]));
  return {
    first: null,
    kicks: [],
    atTheBall: null,
    added: [],
    lineups: bySide(({ order, keeper }) => ({ order: [...order], keeper })),
    match: { date: plan.date, competition: plan.competition, ...bySide(({ team }) => team) },
    // What "Start again" cleared, for Undo to bring back.
    cleared: null,
  };
}

export function load() {
  let kept = history.state;
  try {
    kept = JSON.parse(localStorage.getItem(KEY)) ?? kept;
  } catch {
    // Phones refuse storage to some local files. The tab's own history still survives a reload.
  }
  return kept ? adopted(kept) : freshState();
}

/** False if the shootout will not outlive the tab. */
export function save(state) {
  const kept = { state, players: PLAYERS };
  history.replaceState(kept, "");
  try {
    localStorage.setItem(KEY, JSON.stringify(kept));
    return true;
  } catch {
    return false;
  }
}

/** A page made from an edited match file brings its own lineups, and loses none of the kicks. */
function adopted({ state, players }) {
  if (JSON.stringify(players) === JSON.stringify(PLAYERS)) return state;
  const isMissing = ({ id, side }) => !PLAYERS.some((each) => each.id === id && each.side === side);
  const hasKicked = ({ id }) => state.kicks.some((kick) => kick.taker === id);
  const added = [...state.added, ...players].filter(isMissing).filter(hasKicked);
  return { ...freshState(), first: state.first, kicks: state.kicks, match: state.match, added };
}
