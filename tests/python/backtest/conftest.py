import pytest
from support.made_up_backtest import league_kicks, models_of


@pytest.fixture(scope="session")
def league(tmp_path_factory):
    """The models of a league in which one keeper in ten goes unnamed in play."""
    kicks = league_kicks()
    unnamed = (kicks["kick_type"] == "in_play") & (kicks.index % 10 == 0)
    kicks.loc[unnamed, ["keeper", "keeper_id"]] = None
    return models_of(kicks, tmp_path_factory.mktemp("league"))
