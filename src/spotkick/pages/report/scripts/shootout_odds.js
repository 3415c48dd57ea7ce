// One side's chance of winning after each kick of a shootout.
import { el, plainTable, shape } from "#dom";
import { percent } from "#format";

/** A row for the start and one a kick, as `side` sees them. Nothing unless all are on the page. */
export function turnsOf(side, { kicks, nameAt, placesOf }) {
  const own = placesOf("shootout_id", side.shootout_id);
  if (own.length < side.kicks_for + side.kicks_against) return undefined;
  own.sort((a, b) => kicks.turn[a] - kicks.turn[b]);
  const chance = (ofFirst) => (side.kicked_first ? ofFirst : 1000 - ofFirst) / 1000;
  const goals = { goals_for: 0, goals_against: 0 };
  const start = { kick: 0, ...goals, win_probability: chance(kicks.odds_before[own[0]]) };
  const turns = own.map((i) => {
    const is_own = kicks.kicks_first[i] === side.kicked_first;
    goals[is_own ? "goals_for" : "goals_against"] += kicks.is_goal[i];
    return {
      kick: kicks.turn[i],
      ...goals,
      win_probability: chance(kicks.odds_after[i]),
      team: is_own ? side.team : side.opponent,
      is_own,
      taker: nameAt("taker", i),
      keeper: nameAt("keeper", i),
      outcome: kicks.outcome[i],
    };
  });
  return [start, ...turns];
}

/** A row a turn, each with its dot and the line from there to the next. */
export function oddsTable(turns, team) {
  const rows = turns.map((turn, i) => {
    const { kick, win_probability: chance } = turn;
    const side = !kick ? "start" : turn.is_own ? "accent" : "rival";
    const hollow = kick && turn.outcome !== "goal" ? "hollow" : "";
    const [next, x] = [turns[i + 1], percent(chance, 1)];
    const drawing = [
      shape("line", { class: "evens", x1: "50%", x2: "50%", y2: "100%" }),
      next && shape("line", { x1: x, y1: "50%", x2: percent(next.win_probability, 1), y2: "150%" }),
      shape("circle", { class: `mark ${side} ${hollow}`, cx: x, cy: "50%", r: 5.5 }),
    ];
    return [
      el(`b.${side}`, kick ? (turn.taker ?? "Taker not recorded") : "At the start"),
      kick > 0 && `${turn.goals_for}–${turn.goals_against}`,
      shape("svg", { class: "effect" }, drawing),
      (next && { "0%": "<1%", "100%": ">99%" }[percent(chance)]) ?? percent(chance),
    ];
  });
  return plainTable(["Taker", "Score", `${team}: chance of winning`, ""], rows);
}
