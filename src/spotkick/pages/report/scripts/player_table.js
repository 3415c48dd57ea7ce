// A paged, sortable, searchable table with a row a player.
import { amend } from "#address";
import { showCard } from "#card";
import { button, el } from "#dom";
import { elsewhere } from "#elsewhere";
import { whereabouts } from "#format";
import { find } from "#search";

const MOST_PRINTED = 500;

/** A column that sorts on the number `data` gives and shows what `show(row)` builds. */
export function column(title, data, className, show, orderSequence = ["desc", "asc"]) {
  return {
    title,
    name: typeof data === "string" ? data : undefined,
    data,
    className,
    orderSequence,
    type: "num",
    render: (value, purpose, row) => (purpose === "display" ? el("span", show(row)) : value),
  };
}

export function nameColumn() {
  const show = ({ player }) => [
    button("button.name", () => showCard(player), player.name),
    player.in_doubt && el("span.tag", "identity in doubt"),
    el("small", whereabouts(player)),
  ];
  return { ...column("Player", "rank", "player", show), name: "player", orderable: false };
}

/**
 * `show(rows, address)` fills it. Its search, sort and page go in the address, under the names that
 * `place` gives. `listed()` is every row that the search leaves, in order.
 */
export function playerTable(panel, columns, order, edition, place, pageLength = 10) {
  const table = new DataTable(panel.querySelector("table"), {
    data: [],
    // The library's own search would parse names as HTML.
    columns: columns.map((each) => ({ ...each, searchable: false })),
    order,
    pageLength,
    orderMulti: false,
    autoWidth: false,
    orderClasses: false,
    layout: {
      topStart: null,
      topEnd: null,
      bottomEnd: { paging: { buttons: 5, firstLast: false } },
    },
    language: {
      info: "_START_ to _END_ of _TOTAL_",
      infoEmpty: "",
      infoFiltered: "",
      zeroRecords: "",
      emptyTable: "",
    },
  });
  const box = panel.querySelector("input[type=search]");
  const { section } = place;
  box.oninput = () => amend({ section, [place.search]: box.value, [place.page]: undefined });
  let shown = {};
  let isFollowing = false;

  // A column's name sorts it best first, and with a minus the other way.
  function sortName([index, direction]) {
    const { name, orderSequence } = columns[index];
    return `${direction === orderSequence[0] ? "" : "-"}${name}`;
  }

  function orderNamed(sort = "") {
    const index = columns.findIndex((each) => each.name === sort.replace(/^-/, ""));
    if (index < 0 || columns[index].orderable === false) return order;
    return [[index, columns[index].orderSequence[+sort.startsWith("-")]]];
  }

  table.on("draw", () => {
    if (isFollowing) return;
    const [sort, page] = [sortName(table.order()[0]), table.page() + 1];
    shown.sort = sort === sortName(order[0]) ? undefined : sort;
    shown.page = page > 1 ? String(page) : undefined;
    amend({ section, [place.sort]: shown.sort, [place.page]: shown.page });
  });

  function quietly(change) {
    isFollowing = true;
    change();
    isFollowing = false;
  }

  addEventListener("beforeprint", () => {
    if (!place.printsWhole?.()) return;
    const page = table.page();
    quietly(() => table.page.len(MOST_PRINTED).draw());
    const restore = () => quietly(() => table.page.len(pageLength).page(page).draw("page"));
    addEventListener("afterprint", restore, { once: true });
  });

  function show(rows, address) {
    const [typed = "", sort, page] = ["search", "sort", "page"].map((name) => address[place[name]]);
    const next = { rows, typed, sort, page };
    if (Object.keys(next).every((name) => next[name] === shown[name])) return;
    if (rows !== shown.rows) table.clear().rows.add(rows);
    shown = next;
    if (box.value !== typed) box.value = typed;

    if (typed) edition.addTeams();
    const found = typed.trim() ? find(typed, edition.players) : undefined;
    const matching = new Set(found);
    quietly(() => {
      table.search.fixed("player", (_, row) => !found || matching.has(row.player));
      table.order(orderNamed(sort)).draw();
      const index = Math.min(parseInt(page), table.page.info().pages) - 1;
      if (index > 0) table.page(index).draw("page");
    });
    const inList = new Set(rows.map((row) => row.player));
    panel.querySelector(".elsewhere").replaceChildren(...(found ? elsewhere(found, inList) : []));
    panel.querySelector("[data-searched]").textContent = found ? `Searched for “${typed}”.` : "";
  }
  const listed = () => table.rows({ search: "applied" }).data().toArray();
  return { table, show, listed };
}
