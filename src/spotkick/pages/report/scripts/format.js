// How the scripts write numbers. formats.py does the same for the templates.

export const count = d3.format(",d");
export const percent = (share, digits = 0) => d3.format(`.${digits}%`)(share);
export const points = (change) => d3.format("+.1f")(100 * change);
export const pointsTick = (change) => (change ? d3.format("+~f")(100 * change) : "0");
export const ends = ({ lower, upper }, form, ...how) =>
  `${form(lower, ...how)} to ${form(upper, ...how)}`;
export const counted = (n, noun) => `${count(n)} ${noun}${n === 1 ? "" : "s"}`;
export const sqlText = (text) => `'${text.replaceAll("'", "''")}'`;

/** A chance from a finite number of draws is never called certain. */
export function likelihood(share) {
  if (share > 0.99) return "over 99%";
  return share < 0.01 ? "under 1%" : percent(share);
}

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });
export const day = (isoDate) => DAY.format(new Date(isoDate));

export const whereabouts = (player) => [player.team, player.season].filter(Boolean).join(", ");
