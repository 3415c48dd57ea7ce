// Keeps each slider and its number box in step.
import { all } from "#dom";

/** `values` holds each slider's number by name. `onChange(name)` follows the reader's edits. */
export function bindSliders(root, onChange) {
  const values = {};
  const inputs = {};

  /** A value set here is kept exactly, though the controls show it rounded. */
  function set(name, value) {
    values[name] = value;
    for (const input of inputs[name]) input.value = Math.round(value);
  }

  for (const holder of all(root, "[data-slider]")) {
    const name = holder.dataset.slider;
    const [box, slider] = (inputs[name] = all(holder, "input"));
    const take = (value) => {
      set(name, value);
      onChange(name);
    };
    set(name, Number(box.defaultValue));
    slider.oninput = () => take(slider.valueAsNumber);
    box.oninput = () => box.validity.valid && take(box.valueAsNumber);
    // On leaving the box, a number out of range becomes the nearest that is allowed.
    box.onchange = () => {
      const typed = Number.isNaN(box.valueAsNumber) ? values[name] : box.valueAsNumber;
      take(Math.min(Math.max(Math.round(typed), box.min), box.max));
    };
  }
  return { values, set };
}
