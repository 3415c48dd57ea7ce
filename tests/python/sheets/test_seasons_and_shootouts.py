"""What SQL reads from a sheet's rows together: seasons, and shootouts that are not marked."""

import pytest
from support.models import sheet_models
from support.sheet_files import write_files

# A column's cells, each with any date, and the seasons that they name.
SEASONS = {
    "63/64|99/00|2012/2013|l1/2012-13.csv|201819": "1963/64|1999/00|2012/13|2012/13|2018/19",
    "Euro 2020|U17 2018|Spring|2019/20|2021": "2020|2018|Spring|2019/20|2021",
    "910|1819|1920|2021|2122": "2009/10|2018/19|2019/20|2020/21|2021/22",
    "1920|2.021": "2019/20|2020/21",
    "2019|2020|2021": "2019|2020|2021",
    "1919|1920|1921|2021": "1919|1920|1921|2021",
    "2021": "2021",
    "2021,2020-10-03|2021,2021-03-01": "2020/21|2020/21",
    "1920,1920-05-01": "1920",
    "2021,2021-09-01|2122,2021-09-01": "2021|2021/22",
}

SHOOTOUT = "A1+ B1+ A2- B2+ A3+ B3+ A4+ B4- A5+ B5-"  # 4-3, decided by the last kick
# A match's kicks as taker, goal or not and minute; and how many of the first are in play.
MATCHES = {
    "on from 120": (" ".join(f"{kick}{121 + i}" for i, kick in enumerate(SHOOTOUT.split())), 0),
    "on from 90": ("A1+55 " + " ".join(f"{kick}91" for kick in SHOOTOUT.split()), 1),
    "after one at 120+2": ("B1+120+2 " + " ".join(f"{kick}121" for kick in SHOOTOUT.split()), 1),
    "no minutes": (f"B1+ A1+ {SHOOTOUT}", 2),
    "one side only": ("A1+118 A1+121 A2+123 A3-125", 1),
    "late in play": ("A1+90+4 B1+119 A1+120+2 B1-124", 4),
    "never decided": ("A1+ B1+ A2+ B2+ A3+ B3+", 6),
    "the same two takers": ("A1+ B1- A1+ B1- A1+ B1-", 6),
}


def match_sheet(kicks):
    rows = (f"{k[:2]},{int(k[2] == '+')},{k[0]},1,{k[3:]}" for k in kicks.split())
    return "\n".join(["taker,outcome,team,match,minute", *rows])


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    files = {f"{name}.csv": match_sheet(kicks) for name, (kicks, _) in MATCHES.items()}
    for number, cells in enumerate(SEASONS):
        rows = (f"Ann,goal,{cell}," for cell in cells.split("|"))
        files[f"{number}.csv"] = "\n".join(["taker,outcome,season,date", *rows])
    files |= {f"log/{s}.csv": f"taker,outcome,season\nAnn,goal,{s}" for s in (2021, 2122)}
    files["periods.csv"] = "taker,outcome,period,minute\nA,1,2,50\nB,1,5,121\nC,1,,Pens\n"
    files["blocks.csv"] = "taker,outcome,period\nA,1,5\nB,1,6\n"
    return sheet_models(write_files(tmp_path_factory.mktemp("data"), files))


def read_back(models, name, columns):
    return models.query(
        f"select {columns} from stg_sheets__kicks "
        f"where source = 'sheets/{name}.csv' order by source_row"
    )


@pytest.mark.parametrize("cells", SEASONS)
def test_seasons(models, cells):
    expected = [(s, int(s[:4]) if s[0].isdigit() else None) for s in SEASONS[cells].split("|")]
    assert read_back(models, list(SEASONS).index(cells), "season, season_year") == expected


def test_a_folder_with_a_file_a_season_is_one_column(models):
    assert read_back(models, "log/2021", "season") == [("2020/21",)]


@pytest.mark.parametrize("name", MATCHES)
def test_unmarked_shootouts(models, name):
    kicks, n_in_play = MATCHES[name]
    found = read_back(models, name, "kick_type, minute")
    assert [kick_type for kick_type, _ in found[:n_in_play]] == [None] * n_in_play
    assert found[n_in_play:] == [("shootout", None)] * (len(kicks.split()) - n_in_play)


def test_a_crowded_match_that_is_no_shootout_is_listed(models):
    assert models.query(
        "select source from stg_sheets__issues where issue = 'possible_shootout' order by all"
    ) == [("sheets/never decided.csv",), ("sheets/the same two takers.csv",)]


def test_a_period_or_a_word_for_the_minute_gives_the_kick_type(models):
    expected = [("in_play", 50), ("shootout", None), ("shootout", None)]
    assert read_back(models, "periods", "kick_type, minute") == expected
    assert read_back(models, "blocks", "kick_type") == [(None,), (None,)]
