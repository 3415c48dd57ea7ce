// The kick at hand: who steps up, the call, and what happened.
import { odds } from "#board";
import { action, label, players } from "#choices";
import { button, el } from "#dom";
import { SIDES, isLegal, kicksOf, other, scoreOf, turnOf, winnerOf } from "#laws";
import { forcedQuestion, inPlaceOfWhom } from "#lineups";
import { nameOf, plan, playerOf, stillToKick } from "#plan";

export function turn(page) {
  const { state } = page;
  const winner = winnerOf(state);
  if (winner) {
    const score = scoreOf(state);
    const result = `${score[winner].goals}–${score[other(winner)].goals}`;
    return [el("h2", `${nameOf(winner)} win ${result}`), el("p.note", "Save the kicks below.")];
  }
  const stage = !state.first ? whoKicksFirst : state.atTheBall ? atTheBall : whoStepsUp;
  return forcedQuestion(page) ?? stage(page, turnOf(state));
}

function whoKicksFirst(page) {
  const choice = (side) => action(nameOf(side), () => page.play({ type: "first", side }));
  return [el("h2", "Who kicks first?"), el("div.choices.halves", SIDES.map(choice))];
}

function heading({ state }, side) {
  const ifIt = (outcome) => winnerOf({ attempts: [...state.attempts, { side, outcome }] });
  const stakes = ifIt("goal") ? " · to win" : ifIt("saved") ? " · must score" : "";
  const again = state.atTheBall && state.attempts.at(-1)?.outcome === "retaken" ? " again" : "";
  return el(
    "p.kicker",
    `${nameOf(side)} · kick ${kicksOf(state, side).length + 1}${again}${stakes}`,
  );
}

function whoStepsUp(page, side) {
  const { state } = page;
  const stepUp = (player) => ({ type: "step_up", side, player });
  const remark = (player) => side === "them" && callWords(player);
  const choose = (ids, tap) => players(state, side, ids, tap, remark);
  const fromTheBench = (on) => page.ask((now) => inPlaceOfWhom(now, side, on, () => [stepUp(on)]));
  const { bench, eligible } = state.sides[side];
  const others = bench.filter((on) =>
    eligible.some((off) => isLegal(state, { type: "replace", side, off, on })),
  );
  return [
    heading(page, side),
    el("h2", "Who steps up?"),
    choose(stillToKick(state, side), (id) => page.play(stepUp(id))),
    others.length > 0 && el("details", el("summary", "Someone else"), choose(others, fromTheBench)),
  ];
}

function callWords({ call }) {
  return { left: `◀ ${call.words}`, right: `${call.words} ▶` }[call.side] ?? call.words;
}

function atTheBall(page, side) {
  const taker = playerOf(page.state, side, page.state.atTheBall);
  const result = (outcome) => ({ type: "result", side, outcome });
  const choice = (kind, outcome) => {
    const after = page.after(result(outcome));
    const outlook = `${winnerOf(after) ? "we have" : "then we win"} ${odds(after)}`;
    const tap = () => page.play(result(outcome));
    return button(`button.action.${kind}`, tap, plan.outcomes[outcome], el("small", outlook));
  };
  const aims = plan.aims[page.state.sides.them.keeper] ?? [];
  return [
    heading(page, side),
    el("h2", label(taker), " ", el("small", taker.foot ? `${taker.foot}-footed` : "foot unknown")),
    side === "them" ? diveCall(taker) : aims.map((advice) => el("p", advice)),
    el(
      "div.choices.halves.results",
      choice("scored", "goal"),
      ["saved", "post", "off_target"].map((outcome) => choice("failed", outcome)),
      button(
        "button.player.wide",
        () => page.play(result("retaken")),
        "The referee orders a retake",
      ),
    ),
  ];
}

function diveCall(taker) {
  const drawing = document.querySelector(`template[data-dive="${taker.call.side}"]`);
  const isOpen = !taker.foot && taker.call.side === "either side";
  const byFoot = Object.entries(plan.rules)
    .filter(([, rule]) => isOpen && rule.side !== "either side")
    .map(([foot, rule]) => `If ${foot}-footed: ${rule.words}`);
  return el(
    "figure",
    el("p.call", callWords(taker)),
    drawing.content.cloneNode(true),
    [...byFoot, ...taker.habits].map((habit) => el("p.habit", habit)),
  );
}
