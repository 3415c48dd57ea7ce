// One side's chance of winning after each kick of a shootout.
import { ACCENT, INK, MUTED, PAPER, RIVAL, RULE, plot, xAxis } from "#charts";
import { percent } from "#format";

const ROW_HEIGHT = 27;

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

export function oddsPlot(turns, team, width) {
  const isNarrow = width < 480;
  const marginLeft = isNarrow ? 164 : 200;
  const colour = (turn) => (turn.kick === 0 ? MUTED : turn.is_own ? ACCENT : RIVAL);
  const place = { x: "win_probability", y: "kick" };
  const beside = { y: "kick", frameAnchor: "left", fill: colour };
  const said = (turn) => {
    const isOpen = turn !== turns.at(-1);
    if (isOpen && turn.win_probability >= 0.995) return ">99%";
    return isOpen && turn.win_probability < 0.005 ? "<1%" : percent(turn.win_probability);
  };
  return plot({
    ariaLabel: `The chance that ${team} win, after each kick`,
    width,
    height: ROW_HEIGHT * turns.length + 56,
    marginLeft,
    marginRight: 48,
    marginTop: 8,
    marginBottom: 48,
    x: xAxis(`${team}: chance of winning`, {
      domain: [0, 1],
      tickFormat: ".0%",
      ticks: [0, 0.5, 1],
      labelAnchor: "right",
    }),
    y: { type: "point", axis: null },
    marks: [
      Plot.ruleY(turns, { y: "kick", stroke: RULE }),
      Plot.ruleX([0.5], { stroke: MUTED, strokeDasharray: "4 4" }),
      Plot.text(turns, {
        ...beside,
        text: (turn) => (turn.kick ? (turn.taker ?? "Taker not recorded") : "At the start"),
        dx: -marginLeft,
        lineWidth: isNarrow ? 9 : 12,
        textOverflow: "ellipsis",
        fontWeight: 600,
      }),
      Plot.text(turns.slice(1), {
        ...beside,
        text: (turn) => `${turn.goals_for}–${turn.goals_against}`,
        dx: -12,
        textAnchor: "end",
        fill: INK,
      }),
      Plot.line(turns, { ...place, stroke: INK, strokeWidth: 1.5 }),
      Plot.dot(turns, {
        ...place,
        r: 5.5,
        stroke: colour,
        strokeWidth: 2,
        fill: (turn) => (turn.outcome === "goal" || !turn.kick ? colour(turn) : PAPER),
      }),
      Plot.text(turns, { y: "kick", frameAnchor: "right", text: said, dx: 46, fill: INK }),
    ],
  });
}
