// Keeps each slider and its number box in step.
import { all, el } from "#dom";
import { problemWith } from "#number_box";

/** `values` holds each slider's number by name. `onChange(name)` follows the reader's edits. */
export function bindSliders(root, onChange) {
  const values = {};
  const inputs = {};

  function set(name, value) {
    values[name] = value;
    for (const input of inputs[name]) input.value = value;
  }

  for (const holder of all(root, "[data-slider]")) {
    const name = holder.dataset.slider;
    const [box, slider] = (inputs[name] = all(holder, "input"));
    set(name, Number(box.defaultValue));
    slider.oninput = () => {
      set(name, slider.valueAsNumber);
      onChange(name);
    };
    box.oninput = () => {
      values[name] = box.valueAsNumber;
      if (box.validity.valid) slider.value = box.value;
      onChange(name);
    };
  }
  const problems = () => Object.values(inputs).flatMap(([box]) => problemWith(box) ?? []);
  return { values, set, problems };
}

/** Shows the problems in place of a calculator's answer. Returns whether there are any. */
export function refuse(calculator, problems) {
  calculator.classList.toggle("refused", problems.length > 0);
  if (!problems.length) return false;
  calculator.querySelector(".answer").replaceChildren(el("span.problem", problems.join(" ")));
  calculator.querySelector("[data-sql]").textContent = "";
  return true;
}
