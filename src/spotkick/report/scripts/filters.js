// The controls that choose who qualifies for a ranking. They write to the address and follow it.
import { amend, go } from "#address";
import { el } from "#dom";
import { counted } from "#format";
import { problemWith } from "#number_box";
import { bindPicker } from "#picker";

const SECTION = "rankings";

/** Returns `show(address, ranking)`, which sets the controls and gives any problem with them. */
export function bindFilters(holder, edition) {
  const [box, since, competition] = ["min_kicks", "since", "competition"].map((name) =>
    holder.querySelector(`[name=${name}]`),
  );
  const years = d3.sort(new Set(edition.kicks.year), d3.descending).filter(Boolean);
  const competitions = d3.sort(
    edition.competitions.filter((each) => each.n_kicks),
    (each) => each.name.toLowerCase(),
  );
  const teams = edition.teams.filter((each) => each.n_kicks);
  since.append(...years.map((year) => option(year)));
  competition.append(...competitions.map(({ name }) => option(name)));

  box.oninput = () => amend({ section: SECTION, min_kicks: box.value });
  for (const select of [since, competition]) {
    select.onchange = () => go({ section: SECTION, [select.name]: select.value });
    select.disabled = select.length === 1;
  }
  const picker = bindPicker(
    holder.querySelector(".picker"),
    () => go({ section: SECTION, team: picker.chosen?.name }),
    { detail: (team) => counted(team.n_kicks, "kick"), isOptional: true },
  );
  holder.querySelector(".picker input").disabled = !teams.length;
  const reset = holder.querySelector("[data-reset]");
  const unset = { min_kicks: undefined, since: "", competition: "", team: "" };
  reset.onclick = () => go({ section: SECTION, ...unset });

  return (address, ranking) => {
    holder.hidden = !ranking.has_filters || !ranking.rows.length;
    reset.hidden = Object.keys(unset).every((name) => address[name] === undefined);
    const typed = address.min_kicks ?? String(ranking.opening_kicks);
    if (box.value !== typed) box.value = typed;
    since.value = address.since ?? "";
    competition.value = address.competition ?? "";
    const team = teams.find(({ name }) => name === address.team);
    picker.offer("Team", teams, team, "No team on this page matches.");

    // Only an edited address, or one from another build's page, can name what is not here.
    const unknown = [
      since.selectedIndex < 0 && `season that starts in “${address.since}”`,
      competition.selectedIndex < 0 && `competition “${address.competition}”`,
      address.team && !team && `team “${address.team}”`,
    ].find(Boolean);
    return problemWith(box) ?? (unknown && `This page has no ${unknown}.`);
  };
}

const option = (value) => Object.assign(el("option", String(value)), { value });
