"""All that rests on private parts of numba, nutpie and PyTensor.

A mismatch there would corrupt memory, so importing this package checks for one first.
`python -m benchmarks routes` measures what it buys.
"""

from importlib.metadata import requires, version

from numba import types
from numba.core.datamodel import default_manager
from packaging.requirements import Requirement

LIBRARIES = ("numba", "nutpie", "pytensor")
ARRAY_FIELDS = ("meminfo", "parent", "nitems", "itemsize", "data", "shape", "strides")


class LibraryMismatchError(ImportError):
    """An installed library is not one that this package was written against."""


def check_libraries() -> None:
    for needed in map(Requirement, requires("spotkick") or ()):
        if needed.name in LIBRARIES and version(needed.name) not in needed.specifier:
            raise LibraryMismatchError(
                f"Sampling needs {needed}, and {version(needed.name)} is installed. "
                "Install spotkick again, with its dependencies."
            )
    array = default_manager.lookup(types.double[::1])
    if tuple(getattr(array, "_fields", ())) != ARRAY_FIELDS:
        raise LibraryMismatchError(f"numba {version('numba')} lays out arrays in an unknown way.")


check_libraries()
