"""Law 10.3 as a referee keeps it, with a count beside each name."""

from dataclasses import dataclass, field
from pathlib import Path

import yaml

from support.shootouts import winner

CASES = yaml.safe_load(Path(__file__).with_name("law_10.yml").read_text(encoding="utf-8"))
OTHER = {"us": "them", "them": "us"}


@dataclass
class Team:
    keeper: str | None
    counts: dict  # of each eligible player's kicks
    substitutes: list
    excluded: dict = field(default_factory=dict)


@dataclass
class Referee:
    teams: dict
    first: str
    attempts: list = field(default_factory=list)  # side, taker, keeper and outcome

    def tally(self, side):
        own = [kick[3] for kick in self.attempts if kick[0] == side and kick[3] != "retaken"]
        return own.count("goal"), len(own)

    @property
    def winner(self):
        return {1: "us", 0: "them"}.get(winner(*self.tally("us"), *self.tally("them")))

    @property
    def turn(self):
        n_taken = self.tally("us")[1] + self.tally("them")[1]
        return OTHER[self.first] if n_taken % 2 else self.first

    @property
    def may_kick(self):
        counts = self.teams[self.turn].counts
        return {player for player in counts if counts[player] == min(counts.values())}

    @property
    def question(self):
        """What must be settled before the next kick: the deed, the side and who may do it."""
        for side, team in self.teams.items():
            if not team.keeper:
                return "in_goal", side, set(team.counts)
        for side, team in self.teams.items():
            if len(team.counts) > len(self.teams[OTHER[side]].counts):
                return "exclude", side, set(team.counts) - {team.keeper}
        return None

    def kick(self, taker, outcome):
        side = self.turn
        self.teams[side].counts[taker] += outcome != "retaken"
        self.attempts.append((side, taker, self.teams[OTHER[side]].keeper, outcome))

    def leave(self, side, player):
        team = self.teams[side]
        del team.counts[player]
        team.keeper = None if team.keeper == player else team.keeper

    def exclude(self, side, player):
        self.teams[side].excluded[player] = self.teams[side].counts.pop(player)

    def in_goal(self, side, player):
        self.teams[side].keeper = player

    def replace(self, side, off, on):
        team = self.teams[side]
        team.counts[on] = max(team.counts.pop(off), team.excluded.pop(on, 0))
        team.substitutes = [player for player in team.substitutes if player != on]
        team.keeper = on if team.keeper == off else team.keeper
