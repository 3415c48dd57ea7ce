// The controls that choose who qualifies for a ranking. They write to the address and follow it.
import { amend, go } from "#address";
import { counted } from "#format";
import { filtersIn } from "#leaderboard";
import { KICK_TYPES } from "#leaderboard_words";
import { bindPicker } from "#picker";
import { problemWith } from "#sliders";

const LISTS = ["since", "until", "kick_type", "competition"];
const TICKS = ["active", "whole_career"];
const NAMES = ["min_kicks", "team", ...LISTS, ...TICKS];
const FIRST_PAGE = { section: "rankings", page: undefined };

/** `show(address, ranking)` sets the controls and gives any problem with them. */
export function bindFilters(holder, edition) {
  const controls = holder.elements;
  const box = controls.min_kicks;
  const teams = edition.teams.filter((each) => each.n_kicks);
  for (const [name, choices] of Object.entries(choicesIn(edition))) {
    const list = controls[name];
    list.append(...choices.map(([value, text]) => new Option(text, value)));
    list.onchange = () => go({ ...FIRST_PAGE, [name]: list.value });
    list.disabled = !choices.length;
  }
  for (const name of TICKS) {
    const tick = controls[name];
    tick.onchange = () => go({ ...FIRST_PAGE, [name]: tick.checked ? "yes" : "no" });
  }
  box.oninput = () => amend({ ...FIRST_PAGE, min_kicks: box.value });
  const picker = bindPicker(
    holder.querySelector(".picker"),
    () => go({ ...FIRST_PAGE, team: picker.chosen?.name }),
    { detail: (team) => counted(team.n_kicks, "kick"), isOptional: true },
  );
  holder.querySelector(".picker input").disabled = !teams.length;
  const reset = holder.querySelector("[data-reset]");
  reset.onclick = () =>
    go({ ...FIRST_PAGE, ...Object.fromEntries(NAMES.map((name) => [name, undefined])) });

  function show(address, ranking) {
    holder.hidden = !ranking.has_filters || !ranking.rows.length;
    reset.hidden = NAMES.every((name) => address[name] === undefined);
    const typed = address.min_kicks ?? "1";
    if (box.value !== typed) box.value = typed;
    for (const name of LISTS) controls[name].value = address[name] ?? "";
    for (const name of TICKS) controls[name].checked = filtersIn(address, ranking)[name];
    const team = teams.find(({ name }) => name === address.team);
    picker.offer("Team", teams, team, "No team on this page matches.");

    // Only an edited address, or one from another build's page, can name what is not here.
    const stray = LISTS.find((name) => controls[name].selectedIndex < 0);
    const noun = { kick_type: "kick type", competition: "competition" }[stray];
    const unknown = [
      stray && `${noun ?? "season that starts in"} “${address[stray]}”`,
      address.team && !team && `team “${address.team}”`,
    ].find(Boolean);
    if (unknown) return `This page has no ${unknown}.`;
    return address.since > address.until ? "Since must not be after Until." : problemWith(box);
  }

  /** With none typed, the box holds the minimum that the ranking on show opened with. */
  function showMinimum(address, { min_kicks }) {
    if (address.min_kicks === undefined && min_kicks) box.value = min_kicks;
  }
  return { show, showMinimum };
}

function choicesIn({ kicks, competitions }) {
  const years = d3.sort(new Set(kicks.year), d3.descending).filter(Boolean);
  const seasons = years.map((year) => [year, String(year)]);
  const types = new Set(kicks.kick_type.filter((_, i) => !kicks.left_out_for[i]));
  const named = competitions.filter((each) => each.n_kicks).map(({ name }) => [name, name]);
  return {
    since: seasons,
    until: seasons,
    kick_type: Object.entries(KICK_TYPES)
      .filter(([type]) => types.has(type))
      .map(([type, words]) => [type, words.replace("i", "I")]),
    competition: d3.sort(named, ([name]) => name.toLowerCase()),
  };
}
