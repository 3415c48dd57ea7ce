// The live page: every tap adds an event or takes one back, stores the list and draws it again.
import { board, whoIsLeft } from "#board";
import { action } from "#choices";
import { details } from "#details";
import { el, fill } from "#dom";
import { isLegal, scoreOf, stateAfter, winnerOf } from "#laws";
import { inPlaceOfWhom, onThePitch } from "#lineups";
import { newPlayer, plan } from "#plan";
import { aboutTheMatch, saveSheet } from "#saved_sheet";
import { canStore, fromAnEarlierPlan, hasChangedElsewhere, load, save } from "#store";
import { turn } from "#turn";

const DOUBLE_TAP_MS = 450;

const find = (selector) => document.querySelector(selector);
const [saveForm, addForm] = [find("#save"), find("#add")];

let shootout = load();
// One that the user has started, and may cancel.
let question = null;

/** What the parts of the page are drawn from, and what their buttons call. */
const page = {
  state: null,
  after: (...events) => stateAfter(shootout.sides, [...shootout.events, ...events]),
  play: (...events) =>
    show(() => {
      for (const event of events.filter((each, n) =>
        isLegal(page.after(...events.slice(0, n)), each),
      )) {
        shootout.events.push({ ...event, at: Date.now() });
      }
    }),
  ask: (asked) => show(() => (question = asked)),
};

/** An edit made on a screen that another tab has overtaken is dropped. */
function keep(edit) {
  if (hasChangedElsewhere()) return catchUp();
  edit();
  find("#unsaved").hidden = save(shootout);
}

function show(edit) {
  question = null;
  keep(edit);
  draw();
  scrollTo(0, 0);
}

function catchUp() {
  if (!hasChangedElsewhere()) return;
  [shootout, question] = [load(), null];
  draw();
}

function draw() {
  const state = (page.state = page.after());
  fill(document, {
    board: board(state),
    earlier: !shootout.events.length && offer(fromAnEarlierPlan()),
    turn: (question ?? turn)(page),
    left: whoIsLeft(state),
    lineups: onThePitch(page),
    kicks: details(state, keep),
  });
  for (const [name, value] of Object.entries({ ...aboutTheMatch(state), ...shootout.match })) {
    saveForm.elements[name].value = value ?? "";
  }
  saveForm.hidden = !state.attempts.length;
  find("#lineups").hidden = Boolean(winnerOf(state));
  find("#restart").hidden = (shootout.events.at(-1)?.type ?? "restart") === "restart";
  find("#undo").disabled = !shootout.events.length && !question;
  find("#undo").textContent = question ? "Cancel" : "Undo";
}

function offer(earlier) {
  if (!earlier) return [];
  const { us, them } = scoreOf(stateAfter(earlier.sides, earlier.events));
  const style = { dateStyle: "medium", timeStyle: "short" };
  const when = new Date(earlier.events.at(-1).at).toLocaleString("en-GB", style);
  const what = us.kicks + them.kicks ? `a shootout at ${us.goals}–${them.goals}` : "changes";
  return [
    el("p", `An earlier plan for these teams has ${what}, from ${when}.`),
    action("Carry on from there", () => show(() => (shootout = earlier))),
  ];
}

find("#undo").onclick = () => (question ? page.ask(null) : show(() => shootout.events.pop()));
find("#restart").onclick = () => {
  // A date that was typed for a rehearsal is not the match's.
  keep(() => delete shootout.match.date);
  page.play({ type: "restart" });
};

saveForm.oninput = ({ target }) => keep(() => (shootout.match[target.name] = target.value));
saveForm.onsubmit = (event) => {
  event.preventDefault();
  saveSheet(page.state, Object.fromEntries(new FormData(saveForm)));
};

addForm.oninput = () => addForm.elements.player.setCustomValidity("");
addForm.onsubmit = (event) => {
  event.preventDefault();
  const { player: name, side, foot } = Object.fromEntries(new FormData(addForm));
  const added = {
    type: "add",
    side,
    player: newPlayer(`${side} ${name.trim()}`, name.trim(), foot),
  };
  if (!isLegal(page.state, added)) {
    addForm.elements.player.setCustomValidity("That side already has a player of this name.");
    return addForm.reportValidity();
  }
  addForm.reset();
  page.play(added);
  if (!isLegal(page.state, added)) page.ask((now) => inPlaceOfWhom(now, side, added.player.id));
};

// The second half of a double tap lands on this, and not on whatever has come under the finger.
addEventListener("click", ({ clientX, clientY, detail, target }) => {
  if (!detail || !target.closest("button")) return;
  const shield = el("div.shield", { style: `left: ${clientX}px; top: ${clientY}px` });
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
});
for (const sign of ["storage", "pageshow", "focus"]) addEventListener(sign, catchUp);

async function keepOffline() {
  await navigator.serviceWorker.register(`${plan.address}.js`, { scope: plan.address });
  await navigator.serviceWorker.ready;
}

if (plan.address) {
  keepOffline().then(
    () => (find("#offline").textContent = "This page now opens with no network."),
    () => (find("#offline").textContent = "A reload will need the network. Open it over https."),
  );
}
find("#unsaved").hidden = canStore();
draw();
// Only now, so that a browser that cannot run all this still shows the calls.
[find("#without-scripts").hidden, find("#with-scripts").hidden] = [true, false];
