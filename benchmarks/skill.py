"""What the fit of scoring finds among the men."""

from collections.abc import Iterator
from pathlib import Path

import duckdb
import pandas as pd

RECORDS = """
    select role as "Role", format('{:,}', n_players) as "Players",
        format(
            '{:.0f} ({:.0f} to {:.0f})', kicks_to_outweigh_prior,
            kicks_to_outweigh_prior_lower, kicks_to_outweigh_prior_upper
        ) as "Kicks until a record outweighs the average",
        n_clearly_better as "Clearly better", n_clearly_worse as "Clearly worse"
    from skill_reach where population = 'men' order by role desc
"""
PARAMETERS = """
    select '`' || parameter || '`' as "Parameter",
        format('{:.2f} ({:.2f} to {:.2f})', mean, lower, upper) as "Posterior"
    from model_parameters where model = 'conversion' and population = 'men' order by parameter
"""


def run(published: Path) -> Iterator[tuple[str, pd.DataFrame]]:
    with duckdb.connect(published, read_only=True) as database:
        yield "records", database.sql(RECORDS).df()
        yield "parameters", database.sql(PARAMETERS).df()
