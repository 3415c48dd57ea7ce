"""Compiled models on disk, so that a machine builds and compiles each one's graph once."""

import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import pytensor
from filelock import FileLock

from spotkick.bayes.engine.native.machine_code import pickled, processor
from spotkick.files import fingerprints
from spotkick.files.whole_file import written_whole

# All that a graph is made from.
SOURCE = tuple(
    f"bayes/{x}" for x in ("engine", "models", "interface", "priors", "problem", "terms")
)
LIBRARIES = ("llvmlite", "numba", "numpy", "pymc", "pytensor", "scipy")

_loaded: dict[str, Any] = {}


def once[T](form: object, compile_: Callable[[], T]) -> T:
    """`form` is all that the result depends on, beside the models' source and the machine."""
    code = fingerprints.of_code(*SOURCE, libraries=LIBRARIES)
    name = fingerprints.fingerprint(form, code, sys.version, processor())
    if name not in _loaded:
        file = Path(pytensor.config.base_compiledir) / "spotkick" / name
        with FileLock(file.with_suffix(".lock")):
            try:
                _loaded[name] = pickle.loads(zlib.decompress(file.read_bytes()))
            except (OSError, zlib.error):  # zlib's checksum tells a damaged file
                _loaded[name] = compile_()
                with suppress(OSError), written_whole(file) as partial:
                    partial.write_bytes(zlib.compress(pickled(_loaded[name]), level=1))
    return _loaded[name]
