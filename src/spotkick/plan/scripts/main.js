// The live page: every tap changes the state, stores it and draws it again.
import { details, lineups } from "#editors";
import { saveSheet } from "#saved_sheet";
import { bringOn, putInGoal } from "#shootout";
import { freshState, load, save } from "#store";
import { board, turn, whoIsLeft } from "#turn";

const find = (selector) => document.querySelector(selector);
const fill = (selector, children) => find(selector).replaceChildren(...children.filter(Boolean));
const [saveForm, addForm] = [find("#save"), find("#add")];

let state = load();

function keep() {
  find("#unsaved").hidden = save(state);
}

function change(parts) {
  state = { ...state, ...parts };
  // The day of the first kick, though the sheet may be saved after midnight. Sweden writes ISO.
  if (state.kicks.length) state.match.date ||= new Date().toLocaleDateString("sv");
  keep();
  fill("#board", board(state));
  fill("#turn", turn(state, play));
  fill("#left", whoIsLeft(state));
  fill("#lineups > div", lineups(state, change));
  fill("#kicks > div", details(state, keep));
  for (const [name, value] of Object.entries(state.match))
    saveForm.elements[name].value = value ?? "";
  saveForm.hidden = !state.kicks.length;
  find("#undo").disabled = !undone();
}

function play(parts) {
  change(parts);
  scrollTo(0, 0);
}

/** The state one tap ago. */
function undone() {
  if (state.atTheBall) return { atTheBall: null };
  if (state.kicks.length) {
    return { kicks: state.kicks.slice(0, -1), atTheBall: state.kicks.at(-1).taker };
  }
  return state.first ? { first: null } : state.cleared;
}

find("#undo").onclick = () => play(undone());
find("#restart").onclick = () => play({ ...freshState(), cleared: { ...state, cleared: null } });

saveForm.oninput = ({ target }) => {
  state.match[target.name] = target.value;
  keep();
};
saveForm.onsubmit = (event) => {
  event.preventDefault();
  saveSheet(state);
};

addForm.onsubmit = (event) => {
  event.preventDefault();
  const { player, side, foot, isKeeper } = Object.fromEntries(new FormData(addForm));
  const id = `added:${Date.now()}`;
  state.added.push({ id, name: player.trim(), side, foot, isKeeper: Boolean(isKeeper) });
  (isKeeper ? putInGoal : bringOn)(state, side, id);
  addForm.reset();
  change({});
};

change({});
