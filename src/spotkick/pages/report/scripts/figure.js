// Shows an answer: its words, its chart and what can be saved of it.
import { responsive } from "#charts";
import { fill } from "#dom";
import { offerSaving } from "#saving";

/** `chart(width)` draws it. With `rows` it can be saved. The rest are words, as `fill` takes them. */
export function showFigure(root, edition, { chart, rows, title, about, ...words }) {
  const bar = root.querySelector(".save");
  fill(root, words);
  offerSaving(bar.parentElement, edition, () => ({ rows, title, about }));
  bar.hidden = !rows;
  if (chart) responsive(root.querySelector(".chart"), chart);
}
