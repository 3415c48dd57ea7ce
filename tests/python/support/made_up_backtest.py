"""A simulated league taken from its sheet to the backtest's scores, without dbt."""

from functools import cache

from spotkick.simulate import Size, simulate_league
from spotkick.simulate.league import SHEET_COLUMNS
from support.models import ENVIRONMENT, Models, read_by_python

# Made-up chances, which differ from case to case.
MADE_UP = """
    select '{model}' as model, population, fold, case_id, event,
        0.5 + hash(case_id, event) % 40 / 100 as probability
    from {held_out} where asked_on is not null
"""


@cache
def _league():
    size = Size(kicks=700, divisions=1, seasons=4, clubs_per_division=10, shootout_share=0.5)
    return simulate_league(size, seed=5).kicks[list(SHEET_COLUMNS)]


def league_kicks():
    return _league().copy()


class BacktestModels(Models):
    """With a `warehouse` folder the project's own Python models run. Without, they are made up."""

    def __init__(self, connection, warehouse, **vars):
        super().__init__(connection, **vars)
        self.warehouse = warehouse

    def sql(self, model):
        if model == "int_fit_settings":
            folder = f"'{self.warehouse}'" if self.warehouse else "null"
            return f"""
                select 'informed' as priors, 500 as draws, 1 as seed, true as kick_type_term,
                    {folder} as warehouse_folder
            """
        if model == "finished_predictions" and not self.warehouse:
            backtested = ENVIRONMENT.compile_expression("backtested_models()")(self.context)
            return " union all ".join(
                MADE_UP.format(model=name, held_out=self.build(held_out))
                for name, (_, held_out) in backtested.items()
            )
        return super().sql(model)


def models_of(kicks, folder, warehouse=None, **vars):
    """The models of a data folder whose one sheet holds `kicks`."""
    (folder / "sheets").mkdir(parents=True)
    kicks.to_csv(folder / "sheets/kicks.csv", index=False)
    return BacktestModels(read_by_python(folder), warehouse, **vars)
