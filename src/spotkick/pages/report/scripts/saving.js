// Saves a chart, card or table as an image that can stand alone, and its rows as CSV.
import { all, el } from "#dom";

const CONTROLS = ".screen-only, .toolbar, .dt-paging, .close, .not-in-image";
const MARGIN = 28;

/**
 * Brings to life the `.save` buttons in `holder`. `describe()` gives its `rows`, and any `title` and
 * `about` that the template could not know.
 */
export function offerSaving(holder, edition, describe) {
  const bar = holder.querySelector(":scope > .save");
  const described = () => {
    const own = describe();
    const title = own.title || bar.dataset.title || holder.querySelector("h3").textContent;
    return { about: bar.dataset.about, ...own, title: title.trim() };
  };
  bar.querySelector("[data-as=rows]").onclick = () => {
    const { title, rows } = described();
    // The mark tells a spreadsheet that the text is UTF-8.
    const csv = new Blob(["\ufeff", d3.csvFormat(rows.map(asCells)), "\n"], { type: "text/csv" });
    download(csv, fileName(title, "csv", edition));
  };
  bar.querySelector("[data-as=image]").onclick = async () => {
    const { title, about } = described();
    download(await picture(holder, title, about, edition), fileName(title, "png", edition));
  };
  bar.hidden = false;
}

/** For all that the templates gave rows to. */
export function offerWrittenRows(article, edition) {
  for (const bar of all(article, ".save[data-rows]")) {
    offerSaving(bar.parentElement, edition, () => ({ rows: JSON.parse(bar.dataset.rows) }));
  }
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

/** A spreadsheet would run a name that starts like a formula. */
function asCells(row) {
  const cell = (value) => {
    const plain = Array.isArray(value) ? value.join(" ") : value;
    return typeof plain === "string" ? plain.replace(/^[\s=+@-]/, "'$&") : plain;
  };
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [name, cell(value)]));
}

async function picture(holder, title, about, edition) {
  const copy = holder.cloneNode(true);
  for (const part of all(copy, CONTROLS)) part.remove();
  copy.querySelector("h2, h3, summary")?.classList.add("retitled");
  const sheet = el(
    "div.picture",
    el("h2", title),
    about && el("p.note", about),
    copy.matches("details") ? el("div", [...copy.children]) : copy,
    creditLine(edition),
  );
  sheet.style.padding = `${MARGIN}px`;
  sheet.style.width = `${holder.scrollWidth + 2 * MARGIN}px`;
  // Beside the original it has the same styles. The stage keeps it out of sight.
  const stage = el("div.stage", sheet);
  holder.after(stage);
  try {
    return await modernScreenshot.domToBlob(sheet, { scale: 2 });
  } finally {
    stage.remove();
  }
}

function fileName(title, ending, { population }) {
  const words = `${population} ${title}`.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return `${words.join("-").slice(0, 80)}.${ending}`;
}

function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(el("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
