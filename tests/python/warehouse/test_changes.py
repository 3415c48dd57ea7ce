"""What a build says that it changed."""

from datetime import datetime

import duckdb
import pandas as pd
import pytest
from support.models import Models

from spotkick.build.changes import as_markdown, is_comparable, read_changes

TABLES = ["kicks", "sources", "data_issues", "taker_rankings", "keeper_rankings", "build_info"]
RANKING = "player_id player_name n_kicks n_successes rank prob_median added_prob_median"


def tables(goals, sources, issues, takers, settings='{"draws": 1000}'):
    def frame(columns, rows):
        return pd.DataFrame(rows, columns=columns.split()).assign(population="men")

    return {
        "kicks": frame("is_goal", [(goal,) for goal in goals]).assign(excluded_reason=None),
        "sources": frame("source n_records", sources.items()),
        "data_issues": frame("source source_file source_row issue detail", issues),
        "taker_rankings": frame(RANKING, takers),
        "keeper_rankings": frame(RANKING, [("k", "Gasket", 3, 2, 1, 0.7, 0.0)]),
        "build_info": frame("built_at_utc settings", [(datetime(2026, 5, 1, 9, 30), settings)]),
    }


BEFORE = tables(
    [True, False],
    {"a.csv": 2, "old.csv": 1},
    [("a.csv", "a.csv", 3, "bad_date", "Not a date.")],
    [
        ("name:ann", "Ann", 1, 1, 1, 0.78, 0.010),
        ("bea", "Bea", 1, 0, 2, 0.75, -0.020),
        ("cat", "Cat", 5, 4, 3, 0.74, -0.030),
    ],
)
AFTER = tables(
    [True, False, True, True],
    {"a.csv": 3, "<b>[x](y)_@z.csv": 1},
    [
        ("a.csv", "a.csv", 4, "bad_date", "Not a date."),
        ("a.csv", "a.csv", 9, "no_outcome", "Empty."),
    ],
    [
        ("feed:7", "Ann", 3, 3, 1, 0.802, 0.012),
        ("bea", "Bea", 1, 0, 3, 0.77, -0.021),
        ("cat", "Cat", 5, 4, 2, 0.78, -0.010),
    ],
    settings='{"draws": 2000}',
)


@pytest.fixture
def changes(tmp_path):
    def between(before, after):
        published = tmp_path / "spotkick.duckdb"
        with duckdb.connect(published) as connection:
            models, facts = Models(connection), []
            for name, given in [("before", before), ("after", after)][not before :]:
                for table, rows in given.items():
                    connection.register(f"{name}_{table}", rows)
                sql = models.context["build_facts"](*(f"{name}_{table}" for table in TABLES))
                facts.append(f"select *, {name == 'after'} as is_present from ({sql})")
            connection.execute(f"""
                create table int_build_facts as {" union all ".join(facts)};
                create table player_aliases as select 'name:ann' as alias_id, 'feed:7' as player_id
            """)
            models.build("build_changes")
        return read_changes(published)

    return between


def test_each_kind_of_change_is_a_sentence(changes):
    assert changes(BEFORE, AFTER) == {
        "build": ["Compared with the build of 2026-05-01 09:30 UTC."],
        "setting": ["draws is now 2000, from 1000."],
        "kicks": ["The men have 4 kicks that count (+2), with 3 goals (+2)."],
        "source": [
            "old.csv is gone, with its 1 row.",
            "a.csv has 3 rows (+1).",
            "<b>[x](y)_@z.csv is new, with 1 row.",
        ],
        # The bad date only moved down a row.
        "issue": ["1 new no_outcome, such as a.csv, row 9: Empty."],
        # Bea moved with everyone, and Ann has a new id.
        "taker": [
            "Cat (men): scores 78.0%, from 74.0%; rank 2, from 3; record 4/5, from 4/5.",
            "Ann (men): scores 80.2%, from 78.0%; rank 1, from 1; record 3/3, from 1/1.",
        ],
    }


def test_users_text_is_no_markdown(changes):
    assert r"- \<b\>\[x\](y)\_\@z.csv is new" in as_markdown(changes(BEFORE, AFTER))


@pytest.mark.parametrize(
    ("before", "words"), [(None, "no earlier build"), (AFTER, "No kick, source, issue or ranking")]
)
def test_it_says_when_there_is_nothing_to_say(changes, before, words):
    markdown = as_markdown(changes(before, AFTER))
    assert words in markdown
    assert "###" not in markdown


def test_a_missing_damaged_or_foreign_file_is_no_earlier_build(tmp_path):
    file = tmp_path / "spotkick.duckdb"
    assert not is_comparable(file)
    duckdb.connect(file).close()
    assert not is_comparable(file)
    file.write_text("damaged")
    assert not is_comparable(file)
