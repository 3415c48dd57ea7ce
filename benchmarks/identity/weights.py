"""Estimates the weights of evidence for players from a build of the mixed data.

A clue's weight is the log of how often it holds for two spells of one player, over how often for
two players with one surname. Who is who is known in two ways:

- by ids, in the feeds and in the sheet that numbers its namesakes;
- by a very rare full name, in the sheets without ids. Only these reach minor clubs.

How much a common name is worth is fitted to the one clue that names cannot affect: two spells
under one name are a keeper's and an outfield player's as often as they are two players'.
"""

import random
from collections import Counter
from itertools import combinations
from math import log
from pathlib import Path
from typing import NamedTuple

import duckdb
import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.identity.hidden_ids import is_held_out_name
from spotkick.identity.careers import Career, career_clues
from spotkick.identity.inputs import Record
from spotkick.identity.names import Likeness
from spotkick.identity.namesakes import Namesakes
from spotkick.identity.records import gather_records
from spotkick.identity.search import grouped
from spotkick.identity.tables import fetched, read_inputs
from spotkick.identity.teams import identify_teams

MODELS = {
    "countries": "countries",
    "sources": "int_sources",
    "rows": "int_rows",
    "mentions": "int_player_mentions",
}
RARE = 4  # about one chance in fifty of a namesake, before any clue


class Spell(NamedTuple):
    player: object
    surname: object
    career: Career
    rarity: float
    is_one_word: bool


def run(build: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    with duckdb.connect(build, read_only=True) as connection:
        connection.execute("set search_path = 'intermediate,staging'")
        tables = fetched({name: connection.table(model) for name, model in MODELS.items()})
    rows, mentions, countries = read_inputs(tables)
    records = [record for record in gather_records(mentions, rows) if record.names]
    namesakes = Namesakes(records)
    identify_teams(rows, mentions, countries, namesakes.alike())

    def spells(record: Record) -> list[Spell]:
        name = min(record.names, key=len)
        who = record.id if record.own_ids else name
        rarity = namesakes.rarity(name, name, Likeness.SAME)
        return [
            Spell(who, (own[0].source, name[-1]), Career(own), rarity, len(name) == 1)
            for own in grouped(record.mentions, lambda mention: mention.side).values()
        ]

    seen = [r for r in records if r.own_ids and not is_held_out_name(min(r.names, key=len)[-1])]
    by_id = [spell for record in seen for spell in spells(record)]
    by_name = [spell for record in records if not record.own_ids for spell in spells(record)]
    clues = pd.DataFrame(
        {"by ids": _weights(by_id, -np.inf), "by rare names": _weights(by_name, RARE)}
    )
    names = [_name_weights(by_name, is_one_word) for is_one_word in (False, True)]
    return clues.sort_index().reset_index(names="clue"), pd.DataFrame(names)


def _weights(spells: list[Spell], least_rarity: float) -> dict[str, float]:
    lots = random.Random(0)
    known = grouped((s for s in spells if s.rarity > least_rarity), lambda s: s.player).values()
    one = [pair for own in known for pair in combinations(own, 2)]
    two = [
        (a, b)
        for own in grouped(spells, lambda spell: spell.surname).values()
        for a in own
        for b in lots.sample(own, min(len(own), 3))
        if a.player != b.player
    ]
    m, u = (
        Counter(clue.words for a, b in each for clue in career_clues(a.career, b.career))
        for each in (one, two)
    )
    return {
        clue: log((m[clue] + 0.5) / len(one) / ((u[clue] + 0.5) / len(two)))
        for clue in m | u
        # Each spell is at another team, so a team in common cannot be weighed here.
        if m[clue] + u[clue] >= 20 and "team in" not in clue and "same team" not in clue
    }


def _name_weights(spells: list[Spell], is_one_word: bool) -> dict[str, object]:
    known = [s for s in spells if s.is_one_word == is_one_word and s.career.position]
    pairs = [p for own in grouped(known, lambda s: s.player).values() for p in combinations(own, 2)]
    rarity = np.array([a.rarity for a, _ in pairs])
    keepers = np.array([[s.career.position == "goalkeeper" for s in pair] for pair in pairs])
    in_goal = np.mean([spell.career.position == "goalkeeper" for spell in known])
    clash = keepers[:, 0] != keepers[:, 1]

    def misfit(line: np.ndarray) -> float:
        chance = expit(-line[0] - line[1] * rarity) * 2 * in_goal * (1 - in_goal)
        return -np.log(np.where(clash, chance, 1 - chance)).sum()

    if_common, per_log_rarity = minimize(misfit, [0, 1], method="Nelder-Mead").x
    return {"one_word": is_one_word, "if_common": if_common, "per_log_rarity": per_log_rarity}
