// Builds elements. Strings only ever become text nodes, so a name cannot become markup.

export const all = (root, selector) => [...root.querySelectorAll(selector)];

/** el("td.n", "text", child) is a td of class n. Empty children are skipped. */
export function el(description, ...children) {
  const [tag, ...classes] = description.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export function button(description, action, ...children) {
  return Object.assign(el(description, ...children), { type: "button", onclick: action });
}

export function plainTable(headings, rows) {
  return el(
    "table.plain",
    el(
      "thead",
      el(
        "tr",
        headings.map((heading) => el("th", heading)),
      ),
    ),
    el(
      "tbody",
      rows.map((cells) =>
        el(
          "tr",
          cells.map((cell) => el("td", cell)),
        ),
      ),
    ),
  );
}
