"""A warehouse of football penalty kicks."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spotkick.build.fits.published import load_fit, load_model, predict

__version__ = "0.3.0"
__all__ = ["load_fit", "load_model", "predict"]


def __getattr__(name: str) -> Any:
    """These need PyMC, which takes seconds to import, so each command would start slowly."""
    if name in __all__:
        return getattr(import_module("spotkick.build.fits.published"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
