// What the bench watches: the score and odds, the kick at hand, and who is left.
import { button, el } from "#dom";
import { winChance } from "#odds";
import { SIDES, other, plan, playerOf, squad } from "#plan";
import { kicksOf, lastRound, scoreOf, stillToKick, turnOf, winnerOf } from "#shootout";

export const OUTCOMES = {
  goal: "Goal",
  saved: "Saved",
  post: "Woodwork",
  off_target: "Off target",
};

const nameOf = (side) => plan.sides[side].name;
export const label = (player) => [player.shirt && el("span.shirt", player.shirt), " ", player.name];

const outlook = (state) =>
  winnerOf(state) ? `we have ${odds(state)}` : `then we win ${odds(state)}`;

function odds(state) {
  const winner = winnerOf(state);
  if (winner) return winner === "us" ? "won" : "lost";
  const percent = Math.round(100 * winChance(state));
  return { 0: "<1%", 100: ">99%" }[percent] ?? `${percent}%`;
}

function withKick(state, outcome) {
  const kick = { side: turnOf(state), taker: state.atTheBall, outcome };
  return { ...state, kicks: [...state.kicks, kick], atTheBall: null };
}

export function board(state) {
  const score = scoreOf(state);
  const rows = SIDES.map((side) => {
    const kicks = kicksOf(state, side);
    const dots = Array.from({ length: lastRound(score) }, (_, round) =>
      kicks[round]
        ? kicks[round].outcome === "goal"
          ? el("i.scored", "✓")
          : el("i.failed", "✕")
        : el("i"),
    );
    return el(
      `p.score.${side}`,
      el("span", nameOf(side)),
      el("span.dots", dots),
      el("b", score[side].goals),
    );
  });
  const chance = el("b", odds(state));
  chance.dataset.chance = winChance(state);
  return [el("div", rows), el("p.odds", chance, !winnerOf(state) && el("small", "we win"))];
}

/** `change` takes the parts of the state that a tap replaces. */
export function turn(state, change) {
  const winner = winnerOf(state);
  if (winner) {
    const score = scoreOf(state);
    const result = `${score[winner].goals}–${score[other(winner)].goals}`;
    return [el("h2", `${nameOf(winner)} win ${result}`), el("p.note", "Save the kicks below.")];
  }
  if (!state.first) {
    const choice = (side) => button("button.action", () => change({ first: side }), nameOf(side));
    return [el("h2", "Who kicks first?"), el("div.choices", SIDES.map(choice))];
  }
  return state.atTheBall ? atTheBall(state, change) : whoStepsUp(state, change);
}

function heading(state) {
  const side = turnOf(state);
  const [ifGoal, ifMiss] = ["goal", "saved"].map((outcome) => winnerOf(withKick(state, outcome)));
  const stakes = ifGoal ? " · to win" : ifMiss ? " · must score" : "";
  return el("p.kicker", `${nameOf(side)} · kick ${kicksOf(state, side).length + 1}${stakes}`);
}

function whoStepsUp(state, change) {
  const side = turnOf(state);
  const waiting = stillToKick(state, side);
  const hasKicked = (id) => state.kicks.some((kick) => kick.taker === id);
  const others = squad(state, side).filter(({ id }) => !waiting.includes(id) && !hasKicked(id));
  const choice = (player) => {
    const words = [el("span", label(player)), side === "them" && el("small", callWords(player))];
    const tap = () => change({ atTheBall: player.id });
    return Object.assign(button("button.player", tap, ...words), { value: player.id });
  };
  return [
    heading(state),
    el("h2", "Who steps up?"),
    el(
      "div.choices",
      waiting.map((id) => choice(playerOf(state, side, id))),
    ),
    others.length > 0 &&
      el("details", el("summary", "Someone else"), el("div.choices", others.map(choice))),
  ];
}

function callWords({ call }) {
  return { left: `◀ ${call.words}`, right: `${call.words} ▶` }[call.side] ?? call.words;
}

function atTheBall(state, change) {
  const side = turnOf(state);
  const taker = playerOf(state, side, state.atTheBall);
  const result = ([outcome, words]) =>
    button(
      `button.action.${outcome === "goal" ? "scored" : "failed"}`,
      () => change(withKick(state, outcome)),
      words,
      el("small", outlook(withKick(state, outcome))),
    );
  const aims = plan.aims[state.lineups.them.keeper] ?? [];
  return [
    heading(state),
    el("h2", label(taker), " ", el("small", taker.foot ? `${taker.foot}-footed` : "foot unknown")),
    side === "them"
      ? diveCall(taker)
      : el(
          "div",
          aims.map((advice) => el("p", advice)),
        ),
    el("div.choices.results", Object.entries(OUTCOMES).map(result)),
  ];
}

function diveCall(taker) {
  const drawing = document.querySelector(`template[data-dive="${taker.call.side}"]`);
  const byFoot = Object.entries(plan.rules)
    .filter(
      ([, rule]) => !taker.foot && taker.call.side === "either side" && rule.side !== "either side",
    )
    .map(([foot, rule]) => `If ${foot}-footed: ${rule.words}`);
  return el(
    "figure",
    el("p.call", callWords(taker)),
    drawing.content.cloneNode(true),
    [...byFoot, ...taker.habits].map((habit) => el("p.habit", habit)),
  );
}

export function whoIsLeft(state) {
  if (winnerOf(state)) return [];
  return SIDES.map((side) => {
    const names = stillToKick(state, side).map((id) => playerOf(state, side, id).name);
    return el(
      `p.note.${side}`,
      el("b", `Left for ${nameOf(side)}: `),
      names.join(", ") || "nobody",
    );
  });
}
