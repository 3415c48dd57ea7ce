"""What rests on private parts of other libraries is checked first, and changes no setting."""

import subprocess
import sys

import pytest

from spotkick.bayes.engine import native

IMPORT_EVERYTHING = """
import gc, importlib, pkgutil
import arviz, numba, numpy, nutpie, pandas, pymc, pytensor, spotkick

def settings():
    flags = str(pytensor.config), arviz.rcParams.copy(), numpy.geterr(), gc.get_threshold()
    return flags, {x: getattr(numba.config, x) for x in dir(numba.config) if x.isupper()}

before = settings()
for module in pkgutil.walk_packages(spotkick.__path__, "spotkick."):
    if "bayes" in module.name or "fitting" in module.name:
        importlib.import_module(module.name)
assert settings() == before
with spotkick.bayes.engine.native.compiler._compiling():
    assert settings() != before
assert settings() == before
"""


@pytest.mark.parametrize("library", native.LIBRARIES)
def test_a_library_that_is_too_new_is_an_error(monkeypatch, library):
    installed = native.version
    monkeypatch.setattr(native, "version", lambda x: "99.0" if x == library else installed(x))
    with pytest.raises(ImportError, match=rf"Sampling needs {library}.*99\.0 is installed"):
        native.check_libraries()


def test_another_layout_of_arrays_is_an_error(monkeypatch):
    monkeypatch.setattr(native, "ARRAY_FIELDS", native.ARRAY_FIELDS[::-1])
    with pytest.raises(ImportError, match="lays out arrays"):
        native.check_libraries()


@pytest.mark.slow
def test_importing_changes_no_global_setting():
    subprocess.run([sys.executable, "-c", IMPORT_EVERYTHING], check=True)
