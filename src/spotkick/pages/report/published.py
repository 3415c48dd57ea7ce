"""Reads one population of the published file."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

import duckdb
import numpy as np
import pyarrow as pa

Row = dict[str, Any]

ROWS_A_BATCH = 2_000


def sql_of(name: str) -> str:
    return (files(__package__) / "queries" / f"{name}.sql").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Population:
    connection: duckdb.DuckDBPyConnection
    name: str

    def run(self, sql: str, **parameters: object) -> duckdb.DuckDBPyRelation:
        """Runs a statement in which $population stands for this population."""
        return self.connection.sql(sql, params={"population": self.name, **parameters})

    def rows(self, sql: str, **parameters: object) -> list[Row]:
        return self.run(sql, **parameters).to_arrow_table().to_pylist()

    def columns(self, sql: str, **parameters: object) -> dict[str, list[Any]]:
        return self.run(sql, **parameters).to_arrow_table().to_pydict()

    def table(self, name: str, order: str = "all") -> list[Row]:
        return self.rows(f"from {name} where population = $population order by {order}")

    def batches_of_draws(
        self, sql: str, **parameters: object
    ) -> Iterator[tuple[pa.RecordBatch, np.ndarray]]:
        """Batches of a query's rows, each with its `draws` column as a matrix."""
        for batch in self.run(sql, **parameters).to_arrow_reader(ROWS_A_BATCH):
            yield batch, batch["draws"].flatten().to_numpy().reshape(len(batch), -1)

    def parameter_draws(self, model: str) -> dict[str, np.ndarray]:
        sql = "from posterior.parameter_draws where population = $population and model = $model"
        return {row["parameter"]: np.array(row["draws"]) for row in self.rows(sql, model=model)}
