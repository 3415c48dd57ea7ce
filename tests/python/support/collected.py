"""Runs the checks on how kicks were collected over invented records, with no reading or merging."""

import duckdb
import numpy as np
import pandas as pd

from spotkick.build.algorithms import register_algorithms
from support.models import ENVIRONMENT, Models

DEFAULTS = {
    "population": "men",
    "kick_type": "in_play",
    "competition": "League",
    "season": "2020",
    "is_complete": False,
}


def record(source, goals, kicks, *, takers=None, keepers=None, **columns):
    """`goals` of `kicks`. Players go in turn, and all differ unless their number is given."""
    number = np.arange(kicks)
    return pd.DataFrame(
        {
            "source": f"sheets/{source}.csv",
            "taker": number % (takers or kicks),
            "keeper": number % (keepers or kicks),
            "is_goal": (number + 1) * goals // kicks > number * goals // kicks,
            **DEFAULTS,
            **columns,
        }
    )


def judged(*frames):
    """The records, each with its kick's `excluded_reason`. Rows with one `kick_id` are one kick."""
    records = pd.concat(frames, ignore_index=True)
    own_ids = records.index.to_series().astype(str)
    records["kick_id"] = records.get("kick_id", own_ids).astype("str").fillna(own_ids)
    records["source_row"] = records.index
    with duckdb.connect() as connection:
        connection.from_df(records).create("records")
        connection.execute("""
            create view stg_kicks as select
                *, source as source_file, null::integer as season_year,
                null::varchar as source_taker_id, taker::varchar as taker_name,
                null::varchar as source_keeper_id, keeper::varchar as keeper_name,
                if(is_goal, 'goal', 'saved') as outcome
            from records;
            create view int_kick_records as
            select kick_id, null::varchar as duplicate_of, source_file, source_row from stg_kicks;
            create view described as
            select distinct source, source as mapping_file, is_complete from records;
            create view base_sheets__kicks as
            select source, season, keeper, null as date, null as opponent from records;
            create view sheet_records as
            select *, null as credit, null as same_as, null as separate_from, null as zone_words
            from described
        """)
        register_algorithms(connection)
        context = Models(connection).context
        faults = ENVIRONMENT.from_string("{{ collection_faults('records') }}").render(context)
        return connection.sql(f"from records left join ({faults}) using (kick_id)").df()
