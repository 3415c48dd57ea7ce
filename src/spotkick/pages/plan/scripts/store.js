// Keeps a plan's shootout through a reload, and in step with any other tab that has it open.
import { stateAfter } from "#laws";
import { plan } from "#plan";

const TIE = JSON.stringify(["spotkick", plan.population, plan.sides.us.name, plan.sides.them.name]);
const KEY = TIE + plan.id;

let seen = null;

/** Phones refuse storage to some local files. */
function inStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const stored = () => inStorage((storage) => storage.getItem(KEY)) ?? null;

/** `match` has what the user typed into the sheet's form. A tab's history survives a reload too. */
export function load() {
  seen = stored();
  const kept = JSON.parse(seen) ?? (history.state?.key === KEY ? history.state.shootout : null);
  return kept ?? { sides: plan.sides, events: [], match: {} };
}

export const hasChangedElsewhere = () => stored() !== seen;

/** False if the shootout will not outlive the tab. */
export function save(shootout) {
  const isKept = inStorage((storage) => storage.setItem(KEY, JSON.stringify(shootout)) ?? true);
  // Safari throws after a hundred of these in ten seconds, so it is only the last resort.
  if (!isKept) history.replaceState({ key: KEY, shootout }, "");
  seen = stored();
  return Boolean(isKept);
}

export const canStore = () => Boolean(inStorage((storage) => storage));

/** The latest shootout under another plan for these teams, on this plan's sides if it fits them. */
export function fromAnEarlierPlan() {
  const others = (inStorage(Object.entries) ?? [])
    .filter(([key]) => key.startsWith(TIE) && key !== KEY)
    .map(([, text]) => JSON.parse(text))
    .filter(({ events }) => events.length && events.at(-1).type !== "restart");
  const [latest] = others.sort((a, b) => b.events.at(-1).at - a.events.at(-1).at);
  if (!latest) return undefined;
  const keepers = (state) => state.attempts.map((kick) => kick.keeper).join();
  const [before, now] = [latest.sides, plan.sides].map((sides) => stateAfter(sides, latest.events));
  const fits = (now.isSound || !before.attempts.length) && keepers(now) === keepers(before);
  return fits ? { ...latest, sides: plan.sides } : latest;
}
