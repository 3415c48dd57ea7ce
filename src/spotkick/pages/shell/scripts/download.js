// Hands the reader a file.
import { el } from "#dom";

export function download(blob, title, ending) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const href = URL.createObjectURL(blob);
  el("a", { href, download: `${words.join("-").slice(0, 80)}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadRows(rows, title) {
  const names = [...new Set(rows.flatMap(Object.keys))];
  const cells = [names, ...rows.map((row) => names.map((name) => row[name]))];
  const lines = cells.map((line) => `${line.map(asCell).join(",")}\r\n`);
  // The byte order mark tells a spreadsheet that the text is UTF-8.
  download(new Blob(["\ufeff", ...lines], { type: "text/csv" }), title, "csv");
}

/** An apostrophe keeps a spreadsheet from running the text as a formula. The build takes it off. */
function asCell(value) {
  if (typeof value === "number") return value;
  const plain = [value].flat().join(" ").trim();
  const text = plain.replace(/^[=+\-@]/, "'$&");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
