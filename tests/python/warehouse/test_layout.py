"""The folders of models read in the order that the data flows."""

import re

from support.dbt import PROJECT

# The gate and the reader of tables each read one step of the folder that reads them.
FLOW = [
    *("seeds", "python_models/inputs", "python_models/sheets"),
    "models/staging python_models/event_tables",
    *("models/identity", "python_models/identity"),
    *(
        "models/core",
        "models/quality python_models/checks",
        "models/fit_inputs",
        "python_models/training",
        "models/fit_inputs/standings",
        "python_models/terms python_models/form",
    ),
    "python_models/finished",
    *("models/posterior", "models/backtest", "models/marts"),
    "models/functions",
]


def test_no_step_reads_a_later_one():
    steps = {
        file: step
        for step, folders in enumerate(FLOW)
        for folder in folders.split()
        for file in (PROJECT / folder).rglob("*")
        if file.suffix in (".sql", ".py", ".csv")
    }
    models = [*PROJECT.glob("models/**/*.sql"), *PROJECT.glob("python_models/**/*.py")]
    assert set(models) <= steps.keys()
    step_of = {file.stem: step for file, step in steps.items()}
    reads = [
        (file.stem, read)
        for file in steps
        for read in re.findall(r"ref\([^)]*['\"](\w+)['\"]\)", file.read_text())
        if read in step_of
    ]
    assert len(reads) > 100
    assert [(model, read) for model, read in reads if step_of[read] > step_of[model]] == []


# The package's rooms. None imports one that is listed after it.
ROOMS = [
    "files",
    "identity",
    "read",
    "fetch",
    "simulate",
    "bayes",
    "quality",
    "build",
    "warehouse",
    "pages",
    "cli",
]


def test_no_room_of_the_package_imports_a_later_one():
    imports = {
        (room, imported)
        for room in ROOMS
        for file in (PROJECT / "src/spotkick" / room).rglob("*.py")
        for imported in re.findall(r"^ *(?:from|import) spotkick\.(\w+)", file.read_text(), re.M)
    }
    assert ("build", "files") in imports
    assert [(a, b) for a, b in imports if ROOMS.index(b) > ROOMS.index(a)] == []
