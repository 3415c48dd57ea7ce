// A paged, sortable, searchable table with a row a player.
import { amend } from "#address";
import { showCard } from "#card";
import { button, el } from "#dom";
import { elsewhere } from "#elsewhere";
import { whereabouts } from "#format";
import { find } from "#search";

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

/** `show(rows, address)` fills it. What is searched for goes in the address, under `search.name`. */
export function playerTable(panel, columns, order, edition, search, pageLength = 10) {
  const table = new DataTable(panel.querySelector("table"), {
    data: [],
    // The library's own search would parse names as HTML.
    columns: columns.map((each) => ({ ...each, searchable: false })),
    order,
    pageLength,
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
  box.oninput = () => amend({ section: search.section, [search.name]: box.value });
  let shown = {};

  function show(rows, address) {
    const typed = address[search.name] ?? "";
    if (rows === shown.rows && typed === shown.typed) return;
    if (rows !== shown.rows) table.clear().rows.add(rows);
    shown = { rows, typed };
    if (box.value !== typed) box.value = typed;

    const found = typed.trim() ? find(typed, edition.players) : undefined;
    const matching = new Set(found);
    table.search.fixed("player", (_, row) => !found || matching.has(row.player)).draw();
    const listed = new Set(rows.map((row) => row.player));
    panel.querySelector(".elsewhere").replaceChildren(...(found ? elsewhere(found, listed) : []));
    panel.querySelector("[data-searched]").textContent = found ? `Searched for “${typed}”.` : "";
  }
  return { table, show };
}
