// The three places a kick can go, in the order the data keeps them.
import { el } from "#dom";
import { percent } from "#format";

export const ZONES = [
  { name: "dominant", label: "Dominant side" },
  { name: "non_dominant", label: "Other side" },
  { name: "centre", label: "Centre" },
];

export function splitBar(chances) {
  const parts = ZONES.map(({ name, label }, zone) => {
    const said = percent(chances[zone]);
    const look = { title: `${label}: ${said}`, style: `width: ${percent(chances[zone], 2)}` };
    return el(`span.${name}`, look, chances[zone] >= 0.07 && said);
  });
  return el("div.split-bar", parts);
}
