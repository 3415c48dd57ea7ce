// Says what is wrong with a typed number. An entry is never changed.
import { count } from "#format";

export function problemWith(box) {
  const { validity, min, max, step } = box;
  box.ariaInvalid = !validity.valid;
  if (validity.valid) return undefined;
  const name = box.dataset.name;
  const kind = step === "any" ? "a number" : "a whole number";
  return `${name} must be ${kind} from ${count(min)} to ${count(max)}.`;
}
