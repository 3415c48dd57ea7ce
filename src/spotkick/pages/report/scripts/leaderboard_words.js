// Says whom a leaderboard counts, and on what.
import { joined } from "#dom";
import { count, counted, day, percent } from "#format";
import { kicksOfAnySeason, namesMeant, narrowsKicks } from "#leaderboard";

export const KICK_TYPES = { in_play: "in play", shootout: "in shootouts", training: "in training" };

/** "active takers with 10 or more kicks for Arsenal in seasons starting in 2020 or later" */
export function whoQualifies(n, ranking, filters, edition) {
  const { min_kicks, kick_type, competition, team, active } = filters;
  return joined(
    " ",
    active && "active",
    n === 1 ? ranking.role : `${ranking.role}s`,
    `with ${count(min_kicks)} or more kicks`,
    ranking.role === "keeper" && "faced",
    KICK_TYPES[kick_type],
    ranking.model === "wrong_way" && "that show the dive",
    team && `for ${namesMeant(team, edition.teams).join(" or ")}`,
    competition && `in ${namesMeant(competition, edition.competitions).join(" or ")}`,
    period(filters),
  );
}

function period({ since, until }) {
  if (!since && !until) return "";
  if (since === until) return `in seasons starting in ${since}`;
  if (since && until) return `in seasons starting from ${since} to ${until}`;
  return `in seasons starting in ${since ? `${since} or later` : `${until} or earlier`}`;
}

export function summary(ranking, board, edition) {
  const { role, n_ranked } = ranking;
  const { rows, filters, isEveryone, isWhole, nTooFew, nInactive } = board;
  if (isEveryone && !narrowsKicks(filters)) {
    const held = rows.length < n_ranked ? ` This page has room for ${count(rows.length)}.` : "";
    return `Ranks are among all ${counted(n_ranked, ranking.has_filters ? role : "footballer")}.${held}`;
  }
  const whom = whoQualifies(rows.length || 1, ranking, filters, edition);
  const onPage = (isPart) => (isPart ? " on this page" : "");
  const passedOver = [
    nTooFew > 0 && `${count(nTooFew)} ${filters.active ? "who are active " : ""}with fewer kicks`,
    nInactive > 0 &&
      `${count(nInactive)} with enough who were not seen in the data’s last two years`,
  ].filter(Boolean);
  return joined(
    " ",
    rows.length
      ? `Ranks are among the ${count(rows.length)} ${whom}${onPage(!isWhole)}.`
      : `There is no ${whom}${onPage(!isWhole)}.`,
    passedOver.length > 0 &&
      `That leaves out ${passedOver.join(", and ")}${onPage(ranking.most_kicks_off_page)}.`,
    rows.length > 0 && basis(ranking, board, edition),
    (narrowsKicks(filters) || !rows.length) && kicksHeld(ranking, filters, edition),
  );
}

function basis({ model }, { filters, isJudged }, edition) {
  if (!isJudged) return `Each is judged on ${edition.his} whole career.`;
  const carries = edition.draws[model].shootout_carry;
  const inShootouts =
    carries && filters.kick_type === "shootout"
      ? ` Only about ${percent(d3.mean(carries))} of the differences between players in play show in a shootout, so all stay close to average.`
      : "";
  return `Each is judged on those kicks alone.${inShootouts}`;
}

/** "The data holds such kicks of 2012/13 to 2022/23, the last on 28 May 2023." */
function kicksHeld(ranking, filters, edition) {
  const { season, date } = edition.kicks;
  const kicks = kicksOfAnySeason(ranking, filters, edition)
    .filter(({ isOwn, index }) => isOwn && season[index] !== null)
    .map(({ index }) => index);
  const holder = ranking.most_kicks_off_page ? "This page" : "The data";
  if (!kicks.length) return `${holder} holds no such kicks with a season.`;
  const [first, last] = d3.extent(kicks, (i) => season[i]);
  const lastDate = d3.max(kicks, (i) => (season[i] === last ? date[i] : null));
  return (
    `${holder} holds ${(filters.team ?? filters.competition ?? filters.kick_type) ? "such " : ""}kicks of ` +
    (first === last ? last : `${first} to ${last}`) +
    (lastDate ? `, the last on ${day(lastDate)}.` : ".")
  );
}

/** What the SQL call gives and the page does not. */
export function caveat({ isWhole, hasRanges }) {
  if (!isWhole) return "It also counts the players for whom this page has no room.";
  return hasRanges ? "" : "It also gives the range of each rank, which this page has no room for.";
}
