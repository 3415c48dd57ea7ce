// Shows one population at a time, and brings its sections to life the first time it is shown.
import { follow, readAddress, trackReading } from "#address";
import { displayCard } from "#card";
import { openEdition } from "#data";
import { all } from "#dom";
import { mountGoal } from "#goal";
import { mountHeadToHead } from "#head_to_head";
import { mountHowGood } from "#how_good";
import { mountMenu } from "#menu";
import { mountPlacement } from "#placement";
import { mountRankings } from "#rankings";
import { offerSaving } from "#saving";
import { mountSelection } from "#selection";
import { mountShootouts } from "#shootouts";
import { mountSpread } from "#spread";
import { mountTrust } from "#trust";

const SECTIONS = {
  goal: mountGoal,
  rankings: mountRankings,
  shootouts: mountShootouts,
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
  for (const bar of all(article, ".save")) offerSaving(bar.parentElement, edition);
  for (const [name, mountSection] of Object.entries(SECTIONS)) {
    mountSection(article.querySelector(`section[data-section=${name}]`), edition);
  }
  return edition;
}

/** Shows what the address names, and keeps the reader at the same section. */
async function show({ population, section }, scrolls) {
  const article = articles.find((each) => each.dataset.population === population);
  const wasHidden = article.hidden;
  if (wasHidden) displayCard(undefined);
  for (const each of articles) each.hidden = each !== article;
  document.documentElement.classList.remove("opening");
  if (!mounted.has(article)) mounted.set(article, mount(article));
  const edition = await mounted.get(article);
  article.dataset.ready = "";

  // The reader may have moved on while the sections were made.
  const now = readAddress();
  if (now.population !== population) return;
  if ((scrolls || wasHidden) && now.section === section && section) {
    document.getElementById(`${population}-${section}`)?.scrollIntoView();
  }
  displayCard(now.card && edition.players.find((player) => player.id === now.card), edition);
}

mountMenu();
follow(show);
trackReading();
