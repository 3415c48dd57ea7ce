"""Gathers mentions into records, and gives them the ids that users know them by."""

from collections import Counter
from collections.abc import Collection, Hashable

from spotkick.identity.inputs import Mention, Record, Row
from spotkick.identity.names import ALIKE, Words, likeness, name_of, team_key
from spotkick.identity.search import grouped

ROLES = ("taker", "keeper")


def gather_records(
    mentions: list[Mention], rows: list[Row], kept_apart: Collection[str] = ()
) -> list[Record]:
    """Gives each row its players. A sheet's id in `kept_apart` is not pooled with another's."""
    numbered = [mention for mention in mentions if mention.source_player_id]
    records = _numbered(numbered, _numbering_keepers_apart(numbered, rows), kept_apart)
    ids = set()
    bare = grouped((m for m in mentions if not m.source_player_id), _bare_record).values()
    for own in sorted(bare, key=lambda own: own[0].nationality or ""):
        m, name = own[0], name_of(own[0].player_name)
        record = Record(f"name:{m.population}:{name.key}", m.population, mentions=own)
        if name.is_numbered:
            record.own_ids = {f"{each.source} numbers": record.id for each in own}
        else:
            record.id += f"@{team_key(m.team) if m.team else ''}"
            record.id += f"-{team_key(m.nationality or '')}" if record.id in ids else ""
        ids.add(record.id)
        records.append(record)
    for record in records:
        texts = {text for m in record.mentions for text in (m.player_name, m.full_name) if text}
        record.names = tuple(sorted({name_of(text).words for text in texts}))
    record_of: dict = {mention: record for record in records for mention in record.mentions}
    for row in rows:
        row.taker, row.keeper = record_of.get(row.taker_mention), record_of.get(row.keeper_mention)
    return records


def _bare_record(m: Mention) -> Hashable:
    """With no team, a nationality may still tell namesakes apart."""
    name = name_of(m.player_name)
    place = team_key(m.team) if m.team else (m.nationality,)
    return m.population, name.key, name.is_numbered or place


def _numbered(named: list[Mention], apart: set[str], kept_apart: Collection[str]) -> list[Record]:
    def number_of(m: Mention) -> tuple[str, str, str]:
        prefix = "keeper-" if m.role == "keeper" and m.source in apart else ""
        return m.source, m.population, f"{prefix}{m.source_player_id}"

    records: dict[Hashable, Record] = {}
    for (source, population, number), own in sorted(grouped(named, number_of).items()):
        id, folder, name = f"{source}:{population}:{number}", own[0].folder, _usual_name(own)
        # A club's many sheets share their ids: with the same name, or with none in one folder.
        pool = (population, number, name or folder) if folder and id not in kept_apart else id
        owner = records.setdefault(pool, Record(id, population, number))
        # Opta has two series of ids: F24's are numbers, and MA3's are not.
        owner.own_ids[source + " MA3" * (source == "opta" and not number.isdigit())] = id
        for m in own:
            record, theirs = owner, name_of(m.player_name)
            if name and m.player_name and likeness(theirs.words, name) < ALIKE:
                stray = Record(f"{owner.id}@{theirs.key}", population, stray_from=owner)
                record = records.setdefault(stray.id, stray)
            record.mentions.append(m)

    # An id that a sheet uses once, for a team's player who often has another, is mistyped.
    sizes = {r: sum(m.n_mentions for m in r.mentions) for r in records.values() if r.number}
    mentioned = ((m, record) for record in sizes for m in record.mentions if m.folder)
    at_teams = [((m.source, m.team, m.player_name), record) for m, record in mentioned]
    usual = {who: record for who, record in at_teams if all(who) and sizes[record] > 2}
    for who, record in at_teams:
        if sizes[record] == 1 and who in usual:
            record.stray_from, record.own_ids = usual[who], {}
    return [*records.values()]


def _usual_name(mentions: list[Mention]) -> Words:
    """That of a sheet's id. A feed may call a player what it likes."""
    counts = Counter[Words]()
    for mention in (m for m in mentions if m.folder and m.player_name):
        counts[name_of(mention.player_name).words] += mention.n_mentions
    return min(counts, key=lambda words: (-counts[words], words), default=())


def _numbering_keepers_apart(numbered: list[Mention], rows: list[Row]) -> set[str]:
    """The sheets in which taker 1 and keeper 1 are different people."""
    uses = {(m.source, m.source_player_id, m.role, m.player_name) for m in numbered if m.folder}
    n_ids, votes = Counter((source, role, name) for source, _, role, name in uses), Counter[str]()
    for (source, _), own in grouped(uses, lambda use: use[:2]).items():
        takers, keepers = ({name_of(u[3]).key for u in own if u[2] == r and u[3]} for r in ROLES)
        # A name with a second id shows a slip, and not another numbering.
        is_slip = any(n_ids[source, role, name] > 1 for *_, role, name in own)
        votes[source] += -1 if takers & keepers else bool(takers and keepers and not is_slip)
    # With no names to go by, nobody faces himself.
    for a, b in {(row.taker_mention, row.keeper_mention) for row in rows} if uses else ():
        if a and b and not (a.player_name and b.player_name):
            votes[a.source] += len(rows) * (a.source_player_id == b.source_player_id)
    return {source for source, vote in votes.items() if vote > 0}
