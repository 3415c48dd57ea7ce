// Builds elements. Strings only ever become text nodes, so a name cannot become markup.

export const all = (root, selector) => [...root.querySelectorAll(selector)];

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** el("td.n", { title }, "text", child) is a td of class n. Empty children are skipped. */
export function el(description, ...children) {
  const [tag, ...classes] = description.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  element.append(...present(children));
  return element;
}

/** An element of a drawing. */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...present(children));
  return element;
}

export function button(description, action, ...children) {
  return Object.assign(el(description, ...children), { type: "button", onclick: action });
}

/** fill(root, { sql: "text" }) sets the children of the element in `root` that has data-sql. */
export function fill(root, slots) {
  for (const [name, children] of Object.entries(slots)) {
    root.querySelector(`[data-${name}]`).replaceChildren(...present([children]));
  }
}

/** The parts of a sentence that are there, with something between them. */
export const joined = (between, ...parts) => parts.filter(Boolean).join(between);

export function plainTable(headings, rows) {
  const cells = (tag, row) => row.map((cell) => el(tag, cell));
  const body = rows.map((row) => el("tr", cells("td", row)));
  return el("table", el("thead", el("tr", cells("th", headings))), el("tbody", body));
}
