"""dbt runs Python models in threads, and two that import one library at once may break it."""

import re
import subprocess
import sys
from collections import Counter

import pytest
from support.dbt import PROJECT

# Prints the libraries of which each module is the first to import a part, once the plugin is up.
FIRST_IMPORTS = """
import importlib, os, sys
from spotkick.warehouse.plugin import Plugin

Plugin("spotkick", {})
before = set(sys.modules)
for module in sys.argv[1:]:
    if not os.fork():
        importlib.import_module(module)
        print(*{name.split(".")[0] for name in set(sys.modules) - before}, flush=True)
        os._exit(0)
    assert os.wait()[1] == 0
"""


@pytest.mark.slow
def test_no_library_is_left_for_two_models_to_import():
    source = "".join(path.read_text() for path in PROJECT.glob("python_models/**/*.py"))
    modules = {*re.findall(r"from (spotkick\S+)", source), "spotkick.quality.validation"}
    printed = subprocess.check_output([sys.executable, "-c", FIRST_IMPORTS, *modules], text=True)
    n_importers = Counter(printed.split())
    assert n_importers["great_expectations"] == 1
    shared = {library for library, n in n_importers.items() if n > 1}
    assert shared - sys.stdlib_module_names == {"spotkick"}
