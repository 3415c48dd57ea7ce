"""Runs the steps of identity in order, and lists what each found."""

from collections.abc import Iterable

from spotkick.identity import weights
from spotkick.identity.agreement import agreements
from spotkick.identity.inputs import Mention, Record, Row
from spotkick.identity.kicks import Kicks, Pair, identify_kicks
from spotkick.identity.names import name_of
from spotkick.identity.namesakes import Namesakes
from spotkick.identity.players import Link, Linker, candidates
from spotkick.identity.records import gather_records
from spotkick.identity.rules import Directory, Rule
from spotkick.identity.teams import identify_teams
from spotkick.identity.ties import tie_by_borrowed_ids, tie_by_ids, tie_by_kicks, tie_by_numbering


def findings(
    rows: list[Row],
    mentions: list[Mention],
    countries: dict[str, str],
    rules: list[Rule],
    listed: list[str],
) -> dict[str, Iterable[tuple]]:
    """`listed` has the players of players.csv. `tables.PARTS` names the fields of each finding."""
    kept_apart = {text for r in rules if not r.is_same for text in (r.player_a, r.player_b)}
    records = sorted(gather_records(mentions, rows, kept_apart), key=_preference)
    directory = Directory(records)
    ruled = [*directory.resolve(rules)]
    # Kicks are paired by names, so the user's word on two names comes first.
    for own in (ours + theirs for rule, ours, theirs in ruled if rule.is_same):
        names = tuple(sorted({name for record in own for name in record.names}))
        for record in own:
            record.names = names
    namesakes = Namesakes(records)
    alike = namesakes.alike()
    teams = identify_teams(rows, mentions, countries, alike)
    kicks = identify_kicks(rows, alike)
    tie_by_kicks(rows, kicks.head)
    tie_by_ids(records)
    tie_by_borrowed_ids(records, directory)
    tie_by_numbering(records)
    linker = Linker(records, namesakes)
    linker.follow(ruled)
    linker.link(candidates(records, namesakes, alike))

    spelt = ((use.team, each, team) for each, team in teams.items() for use in each.uses)
    return {
        "teams": {(s.population, n, t.name, s.evidence, bool(t.country)) for n, s, t in spelt},
        "rows": (_of_row(row, kicks) for row in rows),
        "merges": map(_of_merge, kicks.merges),
        "records": (_of_record(record, place, linker) for place, record in enumerate(records)),
        "mentions": (_of_mention(m, record) for record in records for m in record.mentions),
        "links": (_of_link(link) for link in linker.links()),
        "listed": ((text, r.id) for text in set(listed) for r in directory.everyone(text)),
    }


def _preference(record: Record) -> tuple:
    """A linked player takes the id that comes first. A mere place in a squad does not change it."""
    has_id = bool(record.number and record.own_ids)
    is_in_squads = all(mention.role == "squad" for mention in record.mentions)
    rank = record.mentions[0].provider_rank
    return record.has_borrowed_id, is_in_squads, not has_id, rank, record.id


def _of_row(row: Row, kicks: Kicks) -> tuple:
    counted = kicks.counted.get(row, row)
    nodes = kicks.head.get(row, row), kicks.head.get(counted, counted), kicks.match.get(row, row)
    teams = row.team and row.team.name, row.opponent and row.opponent.name
    return row.node, *[each.node for each in nodes], *teams


def _of_merge(merge: Pair) -> tuple:
    cells = agreements(merge.a, merge.b).items()
    same, other = ([cell for cell, agrees in cells if agrees is x] for x in (True, False))
    return merge.a.node, merge.b.node, merge.log_odds > weights.SURE, merge.kind, same, other


def _of_record(record: Record, place: int, linker: Linker) -> tuple:
    owner = record.stray_from and record.stray_from.id
    return record.id, place, linker.heads[record], owner, [*record.own_ids.values()]


def _of_mention(m: Mention, record: Record) -> tuple:
    name, in_full = name_of(m.player_name), m.full_name and name_of(m.full_name).printed
    team = (m.side.name, m.side.country) if m.side else (None, None)
    return m.mention, record.id, name.printed, in_full, name.key, *team


def _of_link(link: Link) -> tuple:
    a, b, is_made, log_odds, clues = link
    is_doubtful = log_odds < weights.THIN if is_made else log_odds > weights.WORTH_A_DOUBT
    return a.id, b.id, is_made, log_odds, is_doubtful, ", ".join([clue.words for clue in clues])
