// A search box that settles on one of many players.
import { all, button, el } from "#dom";
import { whereabouts } from "#format";
import { matcher } from "#search";

const SHOWN = 8;

export function bindPicker(holder, onChange) {
  const input = holder.querySelector("input");
  const list = holder.querySelector("ul");
  let options = [];

  const picker = {
    chosen: undefined,
    offer(label, rivals, first) {
      holder.querySelector("span").textContent = label;
      options = rivals;
      picker.chosen = first;
      close();
    },
  };

  function close() {
    input.value = picker.chosen.player.name;
    list.hidden = true;
  }

  function suggestion(option) {
    const choose = () => {
      picker.chosen = option;
      input.focus();
      close();
      onChange();
    };
    const { player } = option;
    return el("li", button("button", choose, player.name, el("small", whereabouts(player))));
  }

  input.onfocus = () => input.select();
  input.oninput = () => {
    const matches = matcher(input.value);
    const found = options.filter((option) => matches(option.player)).slice(0, SHOWN);
    list.replaceChildren(...found.map(suggestion));
    if (!found.length) list.append(el("li.note", "Nobody on this page matches."));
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
  holder.addEventListener("focusout", (event) => holder.contains(event.relatedTarget) || close());
  return picker;
}
