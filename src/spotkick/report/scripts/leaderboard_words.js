// Says whom a leaderboard counts.
import { count, counted } from "#format";
import { kicksHeld } from "#kicks_held";
import { namesMeant, narrowsKicks } from "#leaderboard";

/** "with 10 or more kicks for Arsenal in seasons starting in 2020 or later" */
export function qualification(ranking, { min_kicks, since, competition, team }, edition) {
  return [
    `with ${count(min_kicks)} or more kicks`,
    ranking.role === "keeper" && "faced",
    ranking.model === "wrong_way" && "that show the dive",
    team && `for ${namesMeant(team, edition.teams).join(" or ")}`,
    competition && `in ${namesMeant(competition, edition.competitions).join(" or ")}`,
    since !== undefined && `in seasons starting in ${since} or later`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function summary(ranking, board, edition) {
  const { role, n_ranked } = ranking;
  const { rows, filters, isEveryone, isWhole, nTooFew } = board;
  const whom = qualification(ranking, filters, edition);
  const onPage = isWhole ? "" : " on this page";
  if (isEveryone && !narrowsKicks(filters)) {
    const held = rows.length < n_ranked ? ` This page has room for ${count(rows.length)}.` : "";
    return `Ranks are among all ${counted(n_ranked, ranking.has_filters ? role : "footballer")}.${held}`;
  }
  return [
    rows.length
      ? `Ranks are among the ${counted(rows.length, role)}${onPage} ${whom}.`
      : `There is no ${role}${onPage} ${whom}.`,
    nTooFew > 0 &&
      `${rows.length ? "Another " : ""}${count(nTooFew)}${ranking.most_kicks_off_page ? " on this page" : ""}` +
        ` ${nTooFew === 1 ? "has" : "have"} fewer.`,
    rows.length > 0 && narrowsKicks(filters) && "Each estimate rests on the player’s whole record.",
    (narrowsKicks(filters) || !rows.length) && kicksHeld(ranking, filters, edition),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Where the page may differ from the SQL call that it prints. */
export function caveat({ isWhole, nSimulated }) {
  if (!isWhole) return "SQL also counts the players for whom this page has no room.";
  if (!nSimulated) return "";
  return (
    `The page simulates the draws of ${count(nSimulated)} of these players, ` +
    "so its ranges of ranks differ a little from SQL’s."
  );
}
