// Says where the kicks of a competition or team end, as leaderboard does in SQL.
import { namesMeant } from "#leaderboard";

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** "The data holds such kicks of 2012/13 to 2022/23, the last on 28 May 2023." */
export function kicksHeld({ role }, { competition, team }, edition) {
  const teams = namesMeant(team, edition.teams);
  const competitions = namesMeant(competition, edition.competitions);
  const spans = edition.spans.filter(
    (span) =>
      (competition === undefined || competitions.includes(span.competition)) &&
      (team === undefined ? span.team === null : span.role === role && teams.includes(span.team)),
  );
  if (!spans.length) return "The data holds no such kicks with a season.";
  const first = d3.min(spans, (span) => span.first_season);
  const last = d3.max(spans, (span) => span.last_season);
  const day = d3.max(spans, (span) => (span.last_season === last ? span.last_date : null));
  return (
    `The data holds ${(team ?? competition) ? "such " : ""}kicks of ` +
    (first === last ? last : `${first} to ${last}`) +
    (day ? `, the last on ${DAY.format(new Date(day))}.` : ".")
  );
}
