"""The SQL, the Python and the live page, each held to Law 10."""

import random
from copy import deepcopy

import duckdb
import pytest
from support.live_page import BUTTONS, SIDES, Live
from support.made_up import AWAY, HOME
from support.models import sheet_models
from support.plans import match, plan_in
from support.referee import CASES, Referee, Team
from support.sheet_files import write_files

from spotkick.read.shootouts import winner

PLAYERS = {
    "us": ["home_gk", *HOME[:5], "star", "great_gk"],
    "them": ["away_gk", *AWAY[:5], "dud", "poor_gk"],
}
NAMES = {"us": "Home", "them": "Away"}
QUESTIONS = {"exclude": "Who drops out?", "in_goal": "Who goes in goal?"}


def each(kind):
    return pytest.mark.parametrize("case", CASES[kind], ids=lambda case: case["rule"])


def tallies(kicks):
    """A's goals and kicks, then B's."""
    return [n for side in "AB" for n in (kicks.count(side), kicks.upper().count(side))]


def winners(case):
    """After each kick."""
    return [None] * (len(case["kicks"]) - 1) + [case.get("winner")]


def so_far(case):
    return [case["kicks"][:n] for n in range(1, len(case["kicks"]) + 1)]


@each("scores")
def test_the_python_knows_when_it_is_won(case):
    found = [winner(x[::2], x[1::2]) for x in map(tallies, so_far(case))]
    assert [{0: "A", 1: "B"}.get(side) for side in found] == winners(case)


@each("scores")
def test_the_odds_in_sql_are_certain_only_once_it_is_won(case, made_up_warehouse):
    sql = """from shootout_odds_from_chances([0.7], [0.8],
        our_goals := ?, our_kicks := ?, their_goals := ?, their_kicks := ?)"""
    with duckdb.connect(made_up_warehouse, read_only=True) as connection:
        odds = [connection.execute(sql, tallies(x)).fetchone()[0] for x in so_far(case)[-2:]]
        assert [{1: "A", 0: "B"}.get(round(x, 9)) for x in odds] == winners(case)[-2:]


def test_the_table_of_shootouts_knows_who_won(tmp_path):
    rows = [
        f"{number},shootout,{kick.upper()} FC,Taker {kick.upper()}{place // 2},{kick.isupper()}"
        for number, case in enumerate(CASES["scores"])
        for place, kick in enumerate(case["kicks"])
    ]
    sheet = "\n".join(["match_id,kick_type,team,taker,outcome", *rows])
    sheet = sheet.replace("True", "goal").replace("False", "saved")
    found = sheet_models(write_files(tmp_path, {"cases.csv": sheet})).query("""
        select max(s.team[1]) filter (where team_won), any_value(incomplete_reason)
        from shootouts as s inner join kicks on s.kick_id = kicks.kick_id
        group by shootout_id order by min(source_row)""")
    expected = [case.get("winner") for case in CASES["scores"]]
    assert found == [(side, None if side else "undecided") for side in expected]


@pytest.fixture(scope="module")
def six_a_side(scouted_warehouse, tmp_path_factory):
    sides = [{"players": own[1:6], "bench": own[6:]} for own in PLAYERS.values()]
    run = plan_in(tmp_path_factory.mktemp("six"), scouted_warehouse, match(*sides))
    return run.file("live.html")


def referee_for(first):
    teams = {
        side: Team(own[0], dict.fromkeys(own[:6], 0), own[6:]) for side, own in PLAYERS.items()
    }
    return Referee(teams, first)


@pytest.mark.slow
@each("scores")
def test_the_page_knows_when_it_is_won(case, six_a_side, visit):
    live = Live(visit(six_a_side, width=390))
    live.start("us")
    for kicks, side in zip(so_far(case), winners(case), strict=True):
        live.play([kicks[-1].isupper()])
        assert live.score == tuple(tallies(kicks)[::2])
        assert live.heading.startswith({"A": "Home win", "B": "Away win", None: "Who steps"}[side])


def identified(label):
    side = SIDES["AB".index(label[0])]
    return side, PLAYERS[side][int(label[1])]


@pytest.mark.slow
@each("lineups")
def test_the_page_and_the_referee_know_who_may_kick(case, six_a_side, visit):
    live, referee = Live(visit(six_a_side, width=390)), referee_for("us")
    live.start("us")
    for event in case["events"]:
        (side, player), deed = identified(event), event[3:]
        if deed in ("", "retakes"):
            outcome = "retaken" if deed else "goal"
            if live.offered:
                live.choose(player)
            live.press(BUTTONS[outcome])
            referee.kick(player, outcome)
        elif deed.startswith("replaces"):
            live.replace(off := identified(deed[-2:])[1], player)
            referee.replace(side, off, player)
        else:
            on_the_page, on_paper = {
                "leaves": (live.leave, referee.leave),
                "is excluded": (live.choose, referee.exclude),
                "goes in goal": (live.in_goal, referee.in_goal),
            }[deed]
            on_the_page(player)
            on_paper(side, player)

    [(deed, labels)] = case.get("asks", {None: case.get("may_kick")}).items()
    expected = {identified(label)[1] for label in labels}
    assert (live.heading, set(live.offered)) == (QUESTIONS.get(deed, "Who steps up?"), expected)
    assert (referee.question[::2] if deed else (None, referee.may_kick)) == (deed, expected)


class Night:
    """A random shootout, played on the page and kept by a referee, one event at a time."""

    def __init__(self, live, rng):
        self.live, self.rng, self.at_the_ball = live, rng, None
        self.referee, self.before = referee_for(rng.choice(SIDES)), []
        live.start(self.referee.first)

    def pick(self, among):
        return self.rng.choice(sorted(among))

    def step(self):
        self.live.n_taps = self.rng.choice([1, 1, 2])
        luck = self.rng.random()
        if luck < 0.06:
            return self.live.page.reload()
        if luck < 0.14 and self.before:
            self.referee, self.at_the_ball = self.before.pop()
            return self.live.undo()
        self.before.append((deepcopy(self.referee), self.at_the_ball))
        if question := self.referee.question:
            deed, side, who = question
            self.live.choose(player := self.pick(who))
            getattr(self.referee, deed)(side, player)
        elif luck < 0.3:
            self.change(self.pick(SIDES))
        else:
            self.kick()
        if self.at_the_ball not in self.referee.may_kick:
            self.at_the_ball = None
        return None

    def kick(self):
        if not self.at_the_ball:
            self.at_the_ball = self.pick(self.referee.may_kick)
            return self.live.choose(self.at_the_ball)
        [outcome] = self.rng.choices([*BUTTONS], [24, 2, 1, 1, 3])
        self.live.press(BUTTONS[outcome])
        self.referee.kick(self.at_the_ball, outcome)
        self.at_the_ball = self.at_the_ball if outcome == "retaken" else None
        return None

    def change(self, side):
        team = self.referee.teams[side]
        player, luck = self.pick(team.counts), self.rng.random()
        spares = [*team.substitutes, *team.excluded]
        has_kicked = any(kick[1] == player for kick in self.referee.attempts)
        if luck < 0.3 and spares:
            self.live.replace(team.keeper, on := self.pick(spares))
            self.referee.replace(side, team.keeper, on)
        elif luck < 0.45 and team.substitutes and not has_kicked:
            self.live.replace(player, on := self.pick(team.substitutes))
            self.referee.replace(side, player, on)
        elif luck < 0.8 and len(team.counts) > 2:
            self.live.leave(player)
            self.referee.leave(side, player)
        else:
            self.live.in_goal(player := self.pick(set(team.counts) - {team.keeper}))
            self.referee.in_goal(side, player)

    def check(self):
        live, referee = self.live, self.referee
        assert live.score == tuple(referee.tally(side)[0] for side in SIDES)
        assert 0 <= live.chance <= 1 + 1e-9
        if referee.winner:
            assert live.heading.startswith(f"{NAMES[referee.winner]} win")
        elif question := referee.question:
            assert (live.heading, set(live.offered)) == (QUESTIONS[question[0]], question[2])
        elif self.at_the_ball:
            assert (live.page.is_visible("#turn .results"), live.offered) == (True, [])
        else:
            assert (live.heading, set(live.offered)) == ("Who steps up?", referee.may_kick)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_random_night_keeps_the_laws_and_reads_back(seed, six_a_side, visit, tmp_path):
    night = Night(Live(visit(six_a_side, width=390)), random.Random(seed))
    while not night.referee.winner:
        night.step()
        night.check()

    night.live.save(tmp_path / "sheets")
    models = sheet_models(tmp_path)
    read = models.query("""select team, source_taker_id, source_keeper_id, outcome
        from stg_kicks order by source_row""")
    assert read == [(f"{NAMES[side]} FC", *rest) for side, *rest in night.referee.attempts]
    counted = models.query("select is_goal from shootouts order by shootout_kick_number")
    assert counted == [(kick[3] == "goal",) for kick in read if kick[3] != "retaken"]
