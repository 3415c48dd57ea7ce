// The buttons that every question is answered with.
import { button, el } from "#dom";
import { playerOf } from "#plan";

export const label = (player) => [player.shirt && el("span.shirt", player.shirt), " ", player.name];

export const action = (words, tap) => button("button.action", tap, words);

/** A button for each of these players. `remark` gives the small words under a name. */
export function players(state, side, ids, tap, remark) {
  const inGoal = ({ id }) => id === state.sides[side].keeper && "in goal";
  const choice = (id) => {
    const player = playerOf(state, side, id);
    const words = (remark ?? inGoal)(player);
    const children = [el("span", label(player)), words && el("small", words)];
    return button("button.player", () => tap(id), { value: id }, children);
  };
  return el("div.choices.halves", ids.map(choice));
}
