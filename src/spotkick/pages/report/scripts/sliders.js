// Keeps each slider and its number box in step.
import { all, el } from "#dom";
import { showFigure } from "#figure";
import { count } from "#format";

/** Says what is wrong with a typed number. An entry is never changed. */
export function problemWith(box) {
  const { validity, min, max, step } = box;
  box.ariaInvalid = !validity.valid;
  if (validity.valid) return undefined;
  const kind = step === "any" ? "a number" : "a whole number";
  return `${box.dataset.name} must be ${kind} from ${count(min)} to ${count(max)}.`;
}

/** Shows `answerTo(values)` now and at every edit: a figure, or a `problem`. Returns a way to ask again. */
export function bindSliders(root, edition, answerTo) {
  const inputs = all(root, "[data-slider]").map((holder) => all(holder, "input"));
  root.oninput = ({ target } = {}) => {
    for (const [box, slider] of inputs) {
      if (slider === target) box.value = slider.value;
      else if (box.validity.valid) slider.value = box.value;
    }
    const values = Object.fromEntries(inputs.map(([box]) => [box.name, box.valueAsNumber]));
    const problems = inputs.flatMap(([box]) => problemWith(box) ?? []).join(" ");
    const { problem, ...shown } = problems ? { problem: problems } : answerTo(values);
    root.classList.toggle("refused", Boolean(problem));
    showFigure(root, edition, problem ? { answer: el("strong.problem", problem), sql: "" } : shown);
  };
  root.oninput();
  return root.oninput;
}
