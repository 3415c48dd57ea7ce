"""Makes docs/reference.md from the commands' help, the settings and the contracts."""

import re

import click
import yaml

from spotkick.cli import main
from spotkick.quality.checkup.advice import ADVICE
from support.dbt import PROJECT
from support.models import ENVIRONMENT, dbt_context, function_statements, published_name

PAGE = PROJECT / "docs/reference.md"
OPENING = """# Reference

`make reference` writes this page from the code.
Every column is described in the published file, and in `dbt docs`:

```sql
select column_name, data_type, comment from duckdb_columns() where table_name = 'taker_rankings';
```
"""


def commands(group=main, path="spotkick", described=None):
    """An option that several commands share is described once."""
    described, context = set() if described is None else described, click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, f"{path} {name}", described)
            continue
        usage = " ".join([path, name, *command.collect_usage_pieces(context)[1:]])
        options = [
            x.get_help_record(context) for x in command.params if isinstance(x, click.Option)
        ]
        options = [(flag, text.partition("[default: http")[0]) for flag, text in options]
        new = [option for option in options if option not in described]
        known = ", ".join(f"`{x[0].split()[0]}`" for x in options if x in described)
        described.update(new)
        yield f"\n**`{usage}`** {one_line(command.help)}" + (f" Takes {known}." if known else "")
        yield from ["", *(f"- `{flag}`: {one_line(text)}" for flag, text in new)] if new else []


def settings():
    yield "\nGive them to a build as `--vars '{priors: vague}'`. A mistake stops it at once.\n"
    for name, (default, _, effect) in jinja_value("all_settings()").items():
        yield f"- `{name}` ({yaml.safe_dump(default).splitlines()[0]}): {effect}."


def tables():
    for folder in ("core", "marts", "quality", "posterior"):
        files = sorted((PROJECT / "models" / folder).rglob("*.yml"))
        public = [yaml.safe_load(x.read_bytes()) for x in files if x.parent.name != "steps"]
        yield f"\n### {folder.capitalize()}\n"
        for model in (model for file in public for model in file.get("models", [])):
            grain = re.split(r"(?<=\.) ", one_line(model["description"]))[0]
            yield f"- `{published_name(model['name'])}`: {grain}"


def functions():
    yield "\n[SQL functions](functions.md) says what they answer.\n\n```sql"
    signatures = re.findall(r"replace macro (\w+\(.*\)) as table", "".join(function_statements()))
    yield from (text.replace(" := null", " :=") for text in sorted(signatures))
    yield "```"


def issues():
    yield "\nThe kinds of row in `data_issues`. Each row's `detail` says more.\n"
    yield from (f"- `{issue}`: {advice.what}." for issue, advice in ADVICE.items())


def one_line(text):
    return " ".join(text.split())


def jinja_value(call):
    return ENVIRONMENT.compile_expression(call)(dbt_context())


def page():
    parts = (commands, settings, tables, functions, issues)
    sections = (f"## {part.__name__.capitalize()}\n" + "\n".join(part()) + "\n" for part in parts)
    return "\n".join([OPENING, *sections])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
