// A search box that settles on one of many players, or teams.
import { all, button, el } from "#dom";
import { whereabouts } from "#format";
import { find } from "#search";

const SHOWN = 8;

export function bindPicker(holder, onChange, { detail = whereabouts, isOptional } = {}) {
  const input = holder.querySelector("input");
  const list = holder.querySelector("ul");
  let options = [];
  let noMatch;

  const picker = {
    chosen: undefined,
    offer(label, items, first, whenNoneMatches) {
      holder.querySelector("span").textContent = label;
      options = items;
      noMatch = whenNoneMatches;
      picker.chosen = first;
      close();
    },
  };

  function close() {
    input.value = picker.chosen?.name ?? "";
    input.ariaInvalid = null;
    list.hidden = true;
  }

  /** What was typed is taken as Enter would take it. If it fits nobody it stays, and says so. */
  function leave() {
    if (list.hidden || !input.value.trim() || input.value === picker.chosen?.name) return close();
    const [best] = find(input.value, options);
    if (!best) return (input.ariaInvalid = true);
    picker.chosen = best;
    close();
    onChange();
  }

  function suggestion(option) {
    const choose = () => {
      picker.chosen = option;
      input.focus();
      close();
      onChange();
    };
    return el("li", button("button", choose, option.name, el("small", detail(option))));
  }

  input.onfocus = () => input.select();
  input.oninput = () => {
    if (isOptional && picker.chosen && !input.value) {
      picker.chosen = undefined;
      return onChange();
    }
    const found = find(input.value, options).slice(0, SHOWN);
    list.replaceChildren(...found.map(suggestion));
    if (!found.length) list.append(el("li.note", noMatch));
    list.hidden = false;
  };
  holder.onkeydown = (event) => {
    if (list.hidden) return;
    const stops = [input, ...all(list, "button")];
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move) stops[stops.indexOf(event.target) + move]?.focus();
    else if (event.key === "Enter" && event.target === input) stops[1]?.click();
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
  };
  // Safari does not focus a pressed button, so the list would close before the click.
  list.onmousedown = (event) => event.preventDefault();
  holder.addEventListener("focusout", (event) => holder.contains(event.relatedTarget) || leave());
  return picker;
}
