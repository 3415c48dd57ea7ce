"""What a build changed, from the table build_changes: for the log, and as Markdown."""

import re
from pathlib import Path

import duckdb

type Changes = dict[str, list[str]]

HEADINGS = {
    "setting": "Settings",
    "kicks": "Kicks",
    "source": "Sources",
    "issue": "New issues",
    "taker": "Biggest moves among takers",
    "keeper": "Biggest moves among keepers",
}
# What macros/publishing/changes.sql reads.
COMPARED_TABLES = "kicks, sources, data_issues, taker_rankings, keeper_rankings, build_info"
MOST_IN_THE_LOG, MOST_IN_MARKDOWN = 2, 20
UNCHANGED = "No kick, source, issue or ranking has changed."


def is_comparable(published: Path) -> bool:
    try:
        with duckdb.connect(published, read_only=True) as connection:
            connection.execute(f"select 1 from {COMPARED_TABLES} limit 0")
    except duckdb.Error:
        return False
    return True


def read_changes(published: Path) -> Changes:
    """The sentences of each topic."""
    with duckdb.connect(published, read_only=True) as connection:
        sql = "select topic, list(summary order by place) from build_changes group by topic"
        changes = dict(connection.execute(sql).fetchall())
        sql = "select subject from build_changes where topic = 'build'"
        [(earlier_build,)] = connection.execute(sql).fetchall()
    if earlier_build and changes.keys() == {"build"}:
        changes["build"].append(UNCHANGED)
    return changes


def none_since(published: Path) -> Changes:
    """What a build says when it has nothing to do."""
    with duckdb.connect(published, read_only=True) as connection:
        sql = "select built_at_utc, (select bool_or(is_simulated) from sources) from build_info"
        [(built_at, is_demo)] = connection.execute(sql).fetchall()
    build = "the simulated demo's build" if is_demo else "the build"
    return {
        "build": [f"No input, setting or code has changed since {build} of {built_at:%F %R} UTC."]
    }


def in_brief(changes: Changes) -> list[str]:
    lines = [
        f"  {heading}: {' '.join(_first(changes[topic], MOST_IN_THE_LOG))}"
        for topic, heading in HEADINGS.items()
        if topic in changes
    ]
    return [" ".join(changes["build"]), *lines]


def as_markdown(changes: Changes) -> str:
    parts = ["## What changed in spotkick", " ".join(changes["build"])]
    for topic, heading in HEADINGS.items():
        if topic in changes:
            items = (f"- {_as_text(line)}" for line in _first(changes[topic], MOST_IN_MARKDOWN))
            parts += [f"### {heading}", "\n".join(items)]
    return "\n\n".join(parts) + "\n"


def _first(sentences: list[str], most: int) -> list[str]:
    rest = [f"And {len(sentences) - most:,} more."] if len(sentences) > most else []
    return [" ".join(sentence.split()) for sentence in sentences[:most]] + rest


def _as_text(sentence: str) -> str:
    """Names and paths are users' text: no markup, links, mentions or emoji codes."""
    return re.sub(
        r"[\\`*_\[\]<>&|~#@$!]|^[-+]|:(?=\S)|(?<=www)\.|(?<=^\d)[.)]", r"\\\g<0>", sentence
    )
