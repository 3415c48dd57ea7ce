// A paged, sortable, searchable table with a row a player. The address holds its view.
import { amend } from "#address";
import { showCard } from "#card";
import { all, button, el, fill } from "#dom";
import { elsewhere } from "#elsewhere";
import { count, whereabouts } from "#format";
import { find } from "#search";

const MOST_PRINTED = 500;

/** A column that shows `show(row)`. One with a `name` sorts on `data(row)`, first in the way of `sign`. */
export function column(title, className, show, name, sign = -1, data = (row) => row[name]) {
  return { title, className, show, name, sign, data };
}

export function nameColumn() {
  return column("Player", "player", ({ player }) => [
    button("button.name", () => showCard(player), player.name),
    player.in_doubt && [" ", el("span.tag", "identity in doubt")],
    el("small", whereabouts(player)),
  ]);
}

/**
 * `show(rows, address)` fills it. Its search, sort and page go in the address, under the names that
 * `place` gives. `listed()` is every row that the search leaves, in order.
 */
export function playerTable(panel, columns, order, edition, place, pageLength = 10) {
  const [box, pageBox] = all(panel, "input");
  const choice = panel.querySelector("select");
  const turns = all(panel, ".paging button");
  const change = (name, value) =>
    amend({ section: place.section, [place.page]: undefined, [place[name]]: value });
  // A column's name sorts it best first, and with a minus the other way.
  const sortBy = (sort) => change("sort", sort === order ? undefined : sort);
  const turnTo = (page) => {
    // The box may have been typed over, though the page stays.
    shown.rows = undefined;
    change("page", page > 1 ? String(page) : undefined);
  };
  let shown = {};
  let listed = [];

  const headings = columns.map(({ title, className, name }) => {
    const onclick = () => name && sortBy((shown.sort ?? order) === name ? `-${name}` : name);
    return el(`th.${className}`, { onclick }, name ? el("button", title) : title);
  });
  panel.querySelector("thead").append(el("tr", headings));
  box.oninput = () => change("search", box.value);
  pageBox.onchange = () => turnTo(pageBox.value);
  turns.forEach((turn, next) => (turn.onclick = () => turnTo(+pageBox.value + (next ? 1 : -1))));
  choice?.addEventListener("change", () => sortBy(choice.value));

  function draw(length = pageLength, asked = shown.page) {
    const pages = Math.ceil(listed.length / length);
    const page = Math.max(Math.min(parseInt(asked) || 1, pages), 1);
    const [from, to] = [(page - 1) * length, Math.min(page * length, listed.length)];
    const cells = (row) => columns.map(({ className, show }) => el(`td.${className}`, show(row)));
    const rows = listed.slice(from, to).map((row) => el("tr", cells(row)));
    panel.querySelector("tbody").replaceChildren(...rows);
    const places = `${count(from + 1)} to ${count(to)} of ${count(listed.length)}`;
    fill(panel, { places, pages: count(pages) });
    panel.querySelector(".paging").hidden = !pages;
    [pageBox.value, turns[0].disabled, turns[1].disabled] = [page, page === 1, page === pages];
  }

  function sorted(rows, sort = order) {
    const by = columns.find((each) => each.name === sort.replace(/^-/, ""));
    if (!by) return sorted(rows);
    const sign = sort.startsWith("-") ? -by.sign : by.sign;
    const direction = sign > 0 ? "ascending" : "descending";
    headings.forEach((heading, i) => (heading.ariaSort = columns[i] === by ? direction : null));
    if (choice) choice.value = by.name === "rank" ? order : by.name;
    return d3.sort(rows, (row) => sign * by.data(row));
  }

  function show(rows, address) {
    const [typed = "", sort, page] = ["search", "sort", "page"].map((name) => address[place[name]]);
    const next = { rows, typed, sort, page };
    if (Object.keys(next).every((name) => next[name] === shown[name])) return;
    shown = next;
    if (box.value !== typed) box.value = typed;
    const found = typed.trim() ? find(typed, edition.players) : undefined;
    const matching = new Set(found);
    listed = sorted(found ? rows.filter((row) => matching.has(row.player)) : rows, sort);
    draw();
    fill(panel, {
      elsewhere: found && elsewhere(found, new Set(listed.map((row) => row.player))),
      searched: found && `Searched for “${typed}”.`,
    });
  }

  addEventListener("beforeprint", () => {
    if (panel.closest("[hidden]") || (place.printsOnlyFinds && !box.value)) return;
    draw(MOST_PRINTED, 1);
  });
  addEventListener("afterprint", () => draw());
  return { show, listed: () => listed };
}
