// What is added to each kick at leisure.
import { el } from "#dom";
import { plan, playerOf } from "#plan";

const ZONES = { left: "taker’s left", centre: "middle", right: "taker’s right" };
const CHOICES = {
  foot: ["Foot", { right: "right", left: "left" }],
  shot_zone: ["Ball", ZONES],
  shot_height: ["Height", { low: "low", middle: "mid-height", high: "high" }],
  dive_zone: ["Keeper went", ZONES],
};

/** `keep` stores an edit without drawing the page again, which would close the keyboard. */
export function details(state, keep) {
  return state.attempts.map(({ side, taker, outcome, event }, place) => {
    const editing = (column, field) =>
      Object.assign(field, {
        name: column,
        value: event[column] ?? "",
        oninput: () => keep(() => (event[column] = field.value)),
      });
    const fields = Object.entries(CHOICES).map(([column, [words, options]]) => {
      const choices = Object.entries({ "": "–", ...options }).map(
        ([value, text]) => new Option(text, value),
      );
      return el("label.stacked", words, editing(column, el("select", choices)));
    });
    const note = el("input", { maxLength: 500 });
    const { name } = playerOf(state, side, taker);
    return el(
      "fieldset.halves",
      el("legend", `${place + 1}. ${name}: ${plan.outcomes[outcome].toLowerCase()}`),
      fields,
      el("label.stacked.wide", "Note", editing("note", note)),
    );
  });
}
