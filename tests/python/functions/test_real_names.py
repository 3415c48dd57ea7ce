"""Names as a coach types them, among the namesakes of all the real sheets and feeds."""

import re
import shutil
import unicodedata
from contextlib import suppress

import duckdb
import pytest
import yaml
from support.dbt import PROJECT
from support.models import function_statements

from spotkick.pages.plan.match_file import Match, at_team

pytestmark = pytest.mark.slow

# The feeds' own ids say who is right, whatever the names.
LATEST_STARTERS = """
    select
        starters.team,
        starters.player_name,
        coalesce(player_aliases.player_id, feed_id) as player_id
    from (
        select *, concat_ws(':', source, population, source_player_id) as feed_id
        from staging.stg_appearances
    ) as starters
    inner join team_names on starters.team = name and starters.population = team_names.population
    left join player_aliases on feed_id = alias_id
    where
        is_starter and starters.population = 'men'
        and (competition = 'Premier League' or team_names.team in ('England', 'Spain'))
    qualify rank() over (partition by team_names.team order by match_date desc, source) = 1
"""
SURNAME = re.compile(r"\b((van|von|de|der|den|di|da|dos|el|le|mac|ter) )*\S+$", re.IGNORECASE)
UNMARKED = str.maketrans({"ø": "o", "Ø": "O", "ł": "l", "Ł": "L", "đ": "d", "Đ": "D", "ß": "ss"})


@pytest.fixture(scope="module")
def warehouse(everything, tmp_path_factory):
    """With the functions and steps that need no fit."""
    copy = shutil.copy(everything.database, tmp_path_factory.mktemp("names"))
    with duckdb.connect(copy) as connection:
        connection.execute("create schema steps")
        for statement in ";".join(function_statements()).split("create or replace")[1:]:
            with suppress(duckdb.CatalogException):
                connection.execute(f"create {statement}")
        yield connection


def records(warehouse, names, population=None):
    sql = "select player_id, player_name from player_records(?, population := ?)"
    return warehouse.execute(sql, [names, population]).fetchall()


def typed_surname(name):
    letters = unicodedata.normalize("NFD", SURNAME.search(name)[0].translate(UNMARKED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def test_a_surname_and_a_team_give_the_man_who_started(warehouse):
    elevens, refused, wrong = {}, [], []
    for team, name, player_id in warehouse.execute(LATEST_STARTERS).fetchall():
        elevens.setdefault(team, []).append((f"{typed_surname(name)}@{team}", player_id))

    def ask(starters):
        """All at once, or one by one to see who was refused."""
        try:
            found = records(warehouse, [typed for typed, _ in starters], "men")
        except duckdb.InvalidInputException as error:
            if len(starters) == 1:
                refused.append(str(error))
            for starter in starters if len(starters) > 1 else []:
                ask([starter])
        else:
            pairs = zip(starters, found, strict=True)
            wrong.extend((typed, got) for (typed, meant), got in pairs if got[0] != meant)

    for starters in elevens.values():
        ask(starters)

    n_starters = sum(map(len, elevens.values()))
    print(f"{len(refused)} of {n_starters} refused, in {len(elevens)} teams", *refused, sep="\n")
    assert len(elevens) >= 22
    assert n_starters == 11 * len(elevens)
    assert wrong == []
    assert len(refused) <= 0.02 * n_starters


def test_well_known_players_answer_to_what_they_are_called(warehouse):
    called = {
        "Messi": "Lionel Messi",
        "Kane": "Harry Kane",
        "Toney": "Ivan Toney",
        "Ronaldo": "Cristiano Ronaldo",
        "van Dijk": "Virgil van Dijk",
        "Alexander-Arnold": "Trent Alexander-Arnold",
        "Son@Tottenham": "Son Heung-Min",
        "Vini Jr": "Vinícius Júnior",
        "KDB": "Kevin De Bruyne",
        "B. Fernandes@Man Utd": "Bruno Fernandes",
        "Rashford@manchester united": "Marcus Rashford",
    }
    assert [name for _, name in records(warehouse, list(called))] == list(called.values())


def test_the_names_in_the_docs_resolve(warehouse):
    functions = (PROJECT / "docs/functions.md").read_text(encoding="utf-8")
    calls = re.findall(r"(?:compare_takers|matchup|player_records)\(\[?('[^)=]*')", functions)
    assert len(calls) >= 3
    for call in calls:
        assert records(warehouse, re.findall("'([^']+)'", call))

    plan = (PROJECT / "docs/match-plan.md").read_text(encoding="utf-8")
    match = Match.model_validate(yaml.safe_load(re.search("(?s)```yaml(.*?)```", plan)[1]))
    sides = (match.us, match.them)
    names = [at_team(p.argument, x.name) for x in sides for p in x.everyone if not p.is_unnamed]
    assert len(records(warehouse, names)) == len(names)
