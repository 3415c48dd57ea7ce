// A paged, sortable, searchable table with a row a player.
import { showCard } from "#card";
import { button, el } from "#dom";
import { whereabouts } from "#format";
import { matcher } from "#search";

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

export function nameColumn(edition) {
  const show = ({ player }) => [
    button("button.name", () => showCard(player, edition), player.name),
    player.in_doubt && el("span.tag", "identity in doubt"),
    el("small", whereabouts(player)),
  ];
  return { ...column("Player", "rank", "player", show), name: "player", orderable: false };
}

export function playerTable(panel, rows, columns, order, pageLength = 10) {
  const table = new DataTable(panel.querySelector("table"), {
    data: rows,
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
      zeroRecords: "Nobody on this page matches.",
    },
  });
  const search = panel.querySelector("input[type=search]");
  search.oninput = () => {
    const matches = matcher(search.value);
    table.search.fixed("player", (_, row) => matches(row.player)).draw();
  };
  return table;
}
