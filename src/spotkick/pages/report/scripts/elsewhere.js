// Under a searched table: the players who match but are not in it, so nobody seems to be missing.
import { showCard } from "#card";
import { button, el, joined } from "#dom";
import { count, counted, whereabouts } from "#format";

const SHOWN = 6;

/** `found` is everyone on the page who matches, the likeliest first. */
export function elsewhere(found, listed) {
  if (!found.length) return el("p.note", "Nobody on this page matches.");
  const others = found.filter((player) => !listed.has(player));
  if (!others.length) return [];
  const opening = others.length === found.length ? "Nobody in this list matches. " : "";
  const rest = others.length - SHOWN;
  return [
    el("p.note", `${opening}Outside this list:`),
    el("ul", others.slice(0, SHOWN).map(entry)),
    rest > 0 && el("p.note", `And ${count(rest)} more.`),
  ];
}

function entry(player) {
  const taken = player.n_taken > 0 && `took ${counted(player.n_taken, "kick")}`;
  const faced = player.n_faced > 0 && `faced ${counted(player.n_faced, "kick")} in goal`;
  const about = joined(
    " · ",
    whereabouts(player),
    joined(", ", taken, faced) || "no kick that counts",
  );
  const name = button("button.link", () => showCard(player), player.name);
  return el("li", name, el("small", about));
}
