"""A fit's draws as they are kept, with all that is needed to build its model again."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Self, cast

import numpy as np
import pyarrow as pa

from spotkick.bayes.interface import Model, chunks
from spotkick.bayes.posterior import Posterior
from spotkick.bayes.problem import Problem
from spotkick.bayes.settings import Settings
from spotkick.build.fits import cache
from spotkick.files import archive

# A vector with more draws than this in all is kept in a byte a draw: 256 steps over each player's
# range, which errs by a hundredth of his posterior sd.
MOST_EXACT_DRAWS = 5_000_000


def model_named(name: str) -> Model:
    return cast(Model, import_module(f"spotkick.bayes.models.{name}"))


def problem_of(model: Model, inputs: Mapping[str, pa.Table]) -> Problem:
    return model.prepare(**{name: table.to_pandas() for name, table in inputs.items()})


@dataclass(frozen=True)
class StoredFit:
    settings: Settings
    inputs: Mapping[str, pa.Table]
    posterior: Posterior
    statistics: Mapping[str, np.ndarray]
    error: str | None

    def write(self, path: Path) -> None:
        about: dict[str, Any] = {"settings": asdict(self.settings), "dims": self.posterior.dims}
        about |= {"error": self.error, "models_version": cache.models_version()}
        entries: dict[str, Any] = {"about.json": about}
        entries |= {f"inputs/{name}.parquet": table for name, table in self.inputs.items()}
        entries |= {f"statistics/{name}.npy": x for name, x in self.statistics.items()}
        for name, draws in self.posterior.draws.items():
            if draws.size > MOST_EXACT_DRAWS:
                draws, entries[f"steps/{name}.npy"] = _in_bytes(draws)
            entries[f"draws/{name}.npy"] = draws
        archive.store(path, entries)

    @classmethod
    def read(cls, path: Path, model: Model) -> Self:
        entries = archive.load(path)
        about = entries["about.json"]
        if about["models_version"] != cache.models_version():
            raise LookupError("This fit is from another version of the models. Build again.")

        def under(folder: str) -> dict[str, Any]:
            return {Path(x).stem: entries[x] for x in entries if x.startswith(f"{folder}/")}

        draws, settings = under("draws"), Settings(**about["settings"])
        for name, (lowest, step) in under("steps").items():
            draws[name] = draws[name] * step
            draws[name] += lowest
        problem = problem_of(model, under("inputs"))
        posterior = Posterior(draws, about["dims"], problem, settings.seed)
        return cls(settings, under("inputs"), posterior, under("statistics"), about["error"])


def _in_bytes(draws: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    lowest = draws.min(axis=1, keepdims=True)
    step = (draws.max(axis=1, keepdims=True) - lowest) / 255 + np.float32(1e-12)
    packed = np.empty(draws.shape, np.uint8)
    for part in chunks(len(draws)):
        packed[part] = np.rint((draws[part] - lowest[part]) / step[part])
    return packed, np.stack([lowest, step])
