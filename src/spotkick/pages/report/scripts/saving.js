// Saves a chart, card or table as an image that can stand alone, and its rows as CSV.
import { all, el } from "#dom";
import { download, downloadRows } from "#download";

const CONTROLS = ".screen-only, .not-in-image, .note:has([data-sql])";

/** The `rows`, `title` and `about` that the template gave to the `.save` buttons in `holder`. */
export const written = (holder) =>
  JSON.parse(holder.querySelector(":scope > .save").dataset.written);

/** Brings those buttons to life. `describe()` gives what the template could not know. */
export function offerSaving(holder, edition, describe = () => ({})) {
  const bar = holder.querySelector(":scope > .save");
  bar.hidden = false;
  bar.onclick = async ({ target }) => {
    const [own, given] = [describe(), written(holder)];
    const said = (name) => own[name] || given[name];
    const title = said("title") || holder.querySelector("h3").textContent;
    const name = `${edition.population} ${title}`;
    if (target.dataset.as === "rows") downloadRows(said("rows"), name);
    if (target.dataset.as !== "image") return;
    download(await picture(holder, title, said("about"), edition), name, "png");
  };
}

export const saveButtons = () =>
  document.querySelector("template.save-buttons").content.cloneNode(true);

export function creditLine({ population, dates, credits, built, is_demo }) {
  const data = `${population === "women" ? "Women" : "Men"}’s penalties${dates && `, ${dates}`}.`;
  return el(
    "p.credit",
    is_demo && el("b", "Demo: simulated data. "),
    `${data} ${credits} Made with spotkick from data built on ${built}.`,
  );
}

async function picture(holder, title, about, edition) {
  const copy = holder.cloneNode(true);
  for (const part of [...all(copy, CONTROLS), copy.querySelector("header, h3")]) part?.remove();
  const heading = [el("h2", title), about && el("p.note", about)];
  const size = { style: `width: ${holder.scrollWidth}px` };
  const sheet = el("div.picture", el("div", size, heading, copy, creditLine(edition)));
  // Beside the original it has the same styles. The stage keeps it out of sight.
  const stage = el("div.stage", sheet);
  holder.after(stage);
  try {
    return await modernScreenshot.domToBlob(sheet, { scale: 2 });
  } finally {
    stage.remove();
  }
}
