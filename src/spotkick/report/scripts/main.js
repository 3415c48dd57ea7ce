// Shows one population at a time, and brings its sections to life the first time it is shown.
import { openEdition } from "#data";
import { all } from "#dom";
import { mountGoal } from "#goal";
import { mountHeadToHead } from "#head_to_head";
import { mountHowGood } from "#how_good";
import { mountPlacement } from "#placement";
import { mountRankings } from "#rankings";
import { mountSelection } from "#selection";
import { mountSpread } from "#spread";
import { mountTrust } from "#trust";

const SECTIONS = {
  goal: mountGoal,
  rankings: mountRankings,
  spread: mountSpread,
  how_good: mountHowGood,
  placement: mountPlacement,
  selection: mountSelection,
  head_to_head: mountHeadToHead,
  trust: mountTrust,
};
const articles = all(document, "article");
const mounted = new Map();

async function mount(article) {
  const edition = await openEdition(article);
  for (const [name, mountSection] of Object.entries(SECTIONS)) {
    await mountSection(article.querySelector(`section[data-section=${name}]`), edition);
    // The page answers the reader between sections.
    await new Promise((resume) => setTimeout(resume));
  }
  article.dataset.ready = "";
}

/** Shows a population, and keeps the reader at the same section. */
async function show(population, section) {
  const article = articles.find((each) => each.dataset.population === population);
  for (const each of articles) each.hidden = each !== article;
  for (const button of all(document, "[data-show]")) {
    button.ariaPressed = button.dataset.show === population;
  }
  for (const link of all(document, "nav a")) link.hash = `${population}-${link.dataset.section}`;
  if (!mounted.has(article)) mounted.set(article, mount(article));
  await mounted.get(article);
  if (section) document.getElementById(`${population}-${section}`)?.scrollIntoView();
}

function sectionInView() {
  const passed = all(document, "article:not([hidden]) > section").filter(
    (section) => section.getBoundingClientRect().top < innerHeight / 3,
  );
  return passed.length > 1 ? parseAddress(passed.at(-1).id).section : undefined;
}

/** An address such as women-how-good names a population and a section. */
function parseAddress(address) {
  const [population, ...words] = address.split("-");
  const isKnown = articles.some((article) => article.dataset.population === population);
  return isKnown
    ? { population, section: words.join("-") }
    : { population: articles[0].dataset.population };
}

function followAddress() {
  const { population, section } = parseAddress(location.hash.slice(1));
  show(population, section);
}

for (const button of all(document, "[data-show]")) {
  button.onclick = () => {
    location.hash = [button.dataset.show, sectionInView()].filter(Boolean).join("-");
  };
}
addEventListener("hashchange", followAddress);
followAddress();
