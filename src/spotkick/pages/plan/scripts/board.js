// The score, the odds and who is left.
import { el } from "#dom";
import { SIDES, kicksOf, lastRound, scoreOf, winnerOf } from "#laws";
import { winChance } from "#odds";
import { nameOf, playerOf, stillToKick } from "#plan";

const ROUNDS_SHOWN = 11;

export function odds(state, chance = winChance(state)) {
  const winner = winnerOf(state);
  if (winner) return winner === "us" ? "won" : "lost";
  const percent = Math.round(100 * chance);
  return { 0: "<1%", 100: ">99%" }[percent] ?? `${percent}%`;
}

export function board(state) {
  const score = scoreOf(state);
  const rows = SIDES.map((side) => {
    const kicks = kicksOf(state, side);
    const dots = Array.from({ length: lastRound(score) }, (_, round) => dot(kicks[round]));
    return el(
      `p.score.${side}`,
      el("span", nameOf(side)),
      el("b", score[side].goals),
      el("span.dots", dots.slice(-ROUNDS_SHOWN)),
    );
  });
  const chance = winChance(state);
  const figure = el("b", odds(state, chance));
  figure.dataset.chance = chance;
  return [el("div", rows), el("p.odds", figure, !winnerOf(state) && el("small", "we win"))];
}

function dot(kick) {
  if (!kick) return el("i");
  return kick.outcome === "goal" ? el("i.scored", "✓") : el("i.failed", "✕");
}

export function whoIsLeft(state) {
  if (winnerOf(state)) return [];
  return SIDES.map((side) => {
    const names = stillToKick(state, side).map((id) => playerOf(state, side, id).name);
    return el(`p.note.${side}`, el("b", `Left for ${nameOf(side)}: `), names.join(", "));
  });
}
