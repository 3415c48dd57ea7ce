// The address says what is on show, so a link, a reload and Back all give the same view:
// #women-rankings?tab=keeper_rankings&since=2020&search=roe&card=<player id>
import { all } from "#dom";

const POPULATIONS = all(document, "article").map((article) => article.dataset.population);
const SCROLL_PAUSE_MS = 200;
const listeners = [];

/** The population and section, and each parameter under its own name. */
export function readAddress(hash = location.hash) {
  const [, first, section, query] = hash.match(/^#?([^-?]*)-?([^?]*)\??(.*)/s);
  const parameters = Object.fromEntries(new URLSearchParams(query));
  return POPULATIONS.includes(first)
    ? { ...parameters, population: first, section }
    : { population: POPULATIONS[0], section: "" };
}

/** The present address with some changes. An empty value drops its parameter. */
export function addressWith(changes) {
  const { population, section, ...parameters } = { ...readAddress(), ...changes };
  const kept = Object.entries(parameters).filter(
    // An empty box is an entry too, and must not be filled in behind the reader's back.
    ([name, value]) => value || (name === "min_kicks" && value === ""),
  );
  const place = [population, section].filter(Boolean).join("-");
  return `#${place}${kept.length ? "?" : ""}${new URLSearchParams(kept)}`;
}

/** Changes the view in a step that Back undoes. */
export function go(changes, { scrolls = false } = {}) {
  const address = addressWith(changes);
  if (address !== location.hash) history.pushState({ isOwnStep: true }, "", address);
  announce(scrolls);
}

/** Changes the view with no step, as for each key typed. */
export function amend(changes) {
  history.replaceState(history.state, "", addressWith(changes));
  announce(false);
}

/** Undoes the step that set a parameter, or drops it if the reader arrived with it. */
export function leave(name) {
  if (history.state?.isOwnStep) history.back();
  else amend({ [name]: undefined });
}

/** Calls `listener(address, scrolls)` now and at every change. */
export function follow(listener) {
  listeners.push(listener);
  listener(readAddress(), true);
}

/** As `follow`, while this edition's population is on show. With `names`, only when those change. */
export function followIn(edition, listener, names) {
  let last;
  follow((address) => {
    const asked = String(names?.map((name) => address[name]));
    if (address.population !== edition.population || (names && asked === last)) return;
    last = asked;
    listener(address);
  });
}

export function sectionInView() {
  const passed = all(document, "article:not([hidden]) > section").filter(
    (section) => section.getBoundingClientRect().top < innerHeight / 3,
  );
  return passed.length > 1 ? readAddress(passed.at(-1).id).section : "";
}

/** Keeps the section being read in the address, with no step and no redrawing. */
export function trackReading() {
  let waiting;
  addEventListener("scroll", () => {
    clearTimeout(waiting);
    waiting = setTimeout(() => {
      const isReading = document.querySelector("article[data-ready]:not([hidden])");
      if (!isReading || readAddress().card) return;
      history.replaceState(history.state, "", addressWith({ section: sectionInView() }));
    }, SCROLL_PAUSE_MS);
  });
}

function announce(scrolls) {
  const address = readAddress();
  for (const listener of listeners) listener(address, scrolls);
}

// An entry with no state is new. On Back and Forward the browser restores the scrolling itself.
const markAsSeen = () => history.state ?? history.replaceState({}, "");
addEventListener("hashchange", () => {
  const isNew = history.state === null;
  markAsSeen();
  announce(isNew);
});
markAsSeen();
