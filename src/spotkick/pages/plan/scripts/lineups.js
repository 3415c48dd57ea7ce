// Changes of lineup: the questions that the Laws force, and those that the user starts.
import { action, label, players } from "#choices";
import { el } from "#dom";
import { SIDES, hasRoom, isLegal, lacksKeeper, mustReduce, other, winnerOf } from "#laws";
import { nameOf, newPlayer, playerOf } from "#plan";

/** Those of a side for whom the event is legal, as buttons. Keepers lead to replace a keeper. */
function those(page, side, eventOf, then = () => []) {
  const { eligible, excluded, bench, keeper } = page.state.sides[side];
  const ids = [...eligible, ...excluded, ...bench].filter((id) => isLegal(page.state, eventOf(id)));
  const suits = (id) =>
    eventOf(id).off === keeper && Boolean(playerOf(page.state, side, id).isKeeper);
  ids.sort((a, b) => suits(b) - suits(a));
  return (
    ids.length > 0 && players(page.state, side, ids, (id) => page.play(eventOf(id), ...then()))
  );
}

export function onThePitch(page) {
  if (winnerOf(page.state)) return [];
  return SIDES.map((side) => {
    const { eligible } = page.state.sides[side];
    const ask = (id) => page.ask((now) => whatAbout(now, side, id));
    const heading = el("h3", `${nameOf(side)}: ${eligible.length} taking part`);
    return el(`div.${side}`, heading, players(page.state, side, eligible, ask));
  });
}

function whatAbout(page, side, player) {
  const isKeeper = player === page.state.sides[side].keeper;
  const changes = [
    ["leave", isKeeper ? "Sent off" : "Sent off, or hurt"],
    ["in_goal", "Goes in goal"],
  ].filter(([type]) => isLegal(page.state, { type, side, player }));
  const replacements = those(page, side, (on) => ({ type: "replace", side, off: player, on }));
  const choice = ([type, words]) => action(words, () => page.play({ type, side, player }));
  return [
    el("h2", label(playerOf(page.state, side, player))),
    el("div.choices.halves", changes.map(choice)),
    replacements && el("h3", isKeeper ? "Or is replaced by" : "Or was replaced in the match by"),
    replacements,
  ];
}

/** `then` gives the events that follow, if they are legal. */
export function inPlaceOfWhom(page, side, on, then) {
  return [
    el("h2", `Whom did ${playerOf(page.state, side, on).name} replace?`),
    those(page, side, (off) => ({ type: "replace", side, off, on }), then),
  ];
}

/** The question that must be answered before the next kick, if any. */
export function forcedQuestion(page) {
  const [keeperless, larger] = [lacksKeeper(page.state), mustReduce(page.state)];
  const ask = (side, type, words) => [
    el("p.kicker", nameOf(side)),
    el("h2", words),
    those(page, side, (player) => ({ type, side, player })),
  ];
  if (keeperless) return ask(keeperless, "in_goal", "Who goes in goal?");
  if (!larger) return undefined;
  const [side, smaller] = [other(larger), page.state.sides[other(larger)]];
  const name = `Unlisted player ${smaller.nStarted + 1}`;
  const player = { ...newPlayer(`${side} ${name}`, name), isUnnamed: true };
  const oneMore = () =>
    page.play({ type: "add", side, player }, { type: "join", side, player: player.id });
  return [
    ...ask(larger, "exclude", "Who drops out?"),
    el("p.note", `The sides must be equal, and ${nameOf(side)} have ${smaller.eligible.length}.`),
    hasRoom(page.state, smaller) && action(`No: ${nameOf(side)} have one more`, oneMore),
  ];
}
