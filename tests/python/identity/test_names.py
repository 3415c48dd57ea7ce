"""Folding and likeness. Expected keys are the released ids' own."""

import duckdb
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support.models import dbt_context

from spotkick.identity.names import Likeness, fold, likeness, name_of, team_key

LETTERS = "aZ 9'’-éÉñØøŁđßæÞİıŞțếΣςάЁйأَשָׁ" + "रमेशานีガ"  # noqa: RUF001


@given(st.text(LETTERS, max_size=8))
@example("ΟΔΥΣΣΕΥΣ İlkay")
@settings(derandomize=True, max_examples=200, deadline=None)
def test_the_published_functions_fold_as_the_build_does(text):
    in_sql = duckdb.execute(f"select {dbt_context()['unaccented']('$1::varchar')}", [text])
    assert in_sql.fetchall() == [(fold(text),)]


@pytest.mark.parametrize(
    ("written", "key", "printed"),
    [
        ("Søren Ødeby-Groß", "sorenodebygross", "Søren Ødeby-Groß"),
        ("O'Quarrel,  Dan", "danoquarrel", "Dan O'Quarrel"),
        ("Ion %C8%98tefu", "ionstefu", "Ion Ștefu"),
        ("Maler4, Gert", "gertmaler4", "Gert Maler"),
        ("Zezé, Jr.", "zezejr", "Zezé, Jr."),
        ("Taker 1 2", "taker1-2", "Taker 1 2"),
        ("मानी", "मानी", "मानी"),
        ("?", "?", "?"),
    ],
)
def test_a_name_has_a_key_and_a_printed_form(written, key, printed):
    assert (name_of(written).key, name_of(written).printed) == (key, printed)


def test_a_teams_key_leaves_out_the_words_for_a_club():
    assert [team_key(team) for team in ("FC Ayr", "Club de Bude Town", "AC")] == [
        *("ayr", "bude-town", "ac")
    ]


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("Heung-min Son", "Son Heung-Min", Likeness.SAME),
        ("Van Dijk", "Vandijk", Likeness.SAME),
        ("Dani Parejo", "Daniel Parejo Muñoz", Likeness.WITHIN),
        ("Artem Dzyuba", "Artem Dziuba", Likeness.RESPELT),
        ("H. Kane", "Harry Kane", Likeness.INITIAL),
        ("Kane", "Harry Kane", Likeness.SURNAME_ALONE),
        ("Harry", "Harry Kane", Likeness.FIRST_NAME_ALONE),
        ("Tim Varnish", "Tom Varnish", Likeness.NEAR_FIRST_NAME),
        ("Gary Neville", "Phil Neville", Likeness.OTHER_FIRST_NAME),
        ("Harry Kane", "Harry Maguire", Likeness.A_WORD),
        ("Hans Jørgensen", "Hans-Jörg Butt", Likeness.A_WORD),
        ("Taker 1", "Taker 12", Likeness.A_WORD),
        ("Player A", "Player B", Likeness.A_WORD),
        ("Bono", "Yassine Bounou", Likeness.UNLIKE),
    ],
)
def test_likeness(a, b, expected):
    ours, theirs = name_of(a).words, name_of(b).words
    assert (likeness(ours, theirs), likeness(theirs, ours)) == (expected, expected)
