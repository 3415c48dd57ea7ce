// What is changed at leisure: the lineups, and the details of each kick.
import { el } from "#dom";
import { SIDES, plan, playerOf, squad } from "#plan";
import { bringOn, putInGoal, takeOff } from "#shootout";
import { OUTCOMES, label } from "#turn";

const ZONES = { left: "taker’s left", centre: "middle", right: "taker’s right" };
const CHOICES = {
  foot: ["Foot", { right: "right", left: "left" }],
  shot_zone: ["Ball", ZONES],
  shot_height: ["Height", { low: "low", middle: "mid-height", high: "high" }],
  dive_zone: ["Keeper went", ZONES],
};

const input = (properties) => Object.assign(el("input"), properties);

export function lineups(state, change) {
  return SIDES.map((side) => {
    const { order, keeper } = state.lineups[side];
    const choice = (player) => {
      const isOn = order.includes(player.id);
      const toggle = player.isKeeper ? putInGoal : isOn ? takeOff : bringOn;
      const box = input({
        type: player.isKeeper ? "radio" : "checkbox",
        checked: player.isKeeper ? player.id === keeper : isOn,
        onchange: () => {
          toggle(state, side, player.id);
          change({});
        },
      });
      return el("label", box, label(player), player.isKeeper && el("small", " in goal"));
    };
    const legend = el("legend", `${plan.sides[side].name}: ${order.length} on the pitch`);
    return el(`fieldset.${side}`, legend, squad(state, side).map(choice));
  });
}

/** `keep` stores an edit without drawing the page again, which would close the keyboard. */
export function details(state, keep) {
  return state.kicks.map((kick, place) => {
    const editing = (column, field) =>
      Object.assign(field, {
        name: column,
        value: kick[column] ?? "",
        oninput: () => {
          kick[column] = field.value;
          keep();
        },
      });
    const fields = Object.entries(CHOICES).map(([column, [words, options]]) => {
      const choices = Object.entries({ "": "–", ...options });
      const select = el(
        "select",
        choices.map(([value, text]) => new Option(text, value)),
      );
      return el("label.stacked", words, editing(column, select));
    });
    const taker = playerOf(state, kick.side, kick.taker);
    return el(
      "fieldset",
      el("legend", `${place + 1}. ${taker.name}: ${OUTCOMES[kick.outcome].toLowerCase()}`),
      fields,
      el("label.stacked.wide", "Note", editing("note", input({ maxLength: 500 }))),
    );
  });
}
