"""A sheet is read again only when it, or what says how to read it, has changed."""

import shutil

import pytest

from spotkick.read.sheets import kept, read_sheets

FILES = {
    "cup.csv": "Schütze,outcome,foot,Wetter\nAnvil,Tor,elbow,rain\nBobbin,saved,left,sun\n",
    "cup.yml": "columns: {taker: Schütze}\nvalues: {outcome: {Tor: goal, Latte: post}}\n",
    "league.csv": "date,taker,outcome\n2024-05-01,Cog,goal\n",
}


@pytest.fixture
def files_read(tmp_path, monkeypatch):
    """Reads a data folder, checks it against a plain reading, and names the files it opened."""
    (tmp_path / "data/sheets").mkdir(parents=True)
    for name, text in FILES.items():
        (tmp_path / "data/sheets" / name).write_text(text)
    read_file, opened = kept.read_file, []
    monkeypatch.setattr(kept, "read_file", lambda *x: opened.append(x[0].name) or read_file(*x))

    def read(folder="data"):
        opened.clear()
        assert read_sheets(tmp_path / folder, tmp_path / "kept") == read_sheets(tmp_path / folder)
        return opened

    assert read() == ["cup.csv", "league.csv"]
    return read


def test_nothing_is_read_twice_even_from_a_copy(files_read, tmp_path):
    assert files_read() == []
    shutil.copytree(tmp_path / "data", tmp_path / "copy", copy_function=shutil.copy)
    assert files_read("copy") == []


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("league.csv", FILES["league.csv"].replace("goal", "wide"), ["league.csv"]),
        ("cup.yml", FILES["cup.yml"].replace("goal", "saved"), ["cup.csv"]),
        ("_folder.yml", "constants: {competition: Cup}", ["cup.csv", "league.csv"]),
    ],
)
def test_an_edit_reaches_only_its_own_sheets(files_read, tmp_path, name, text, expected):
    (tmp_path / "data/sheets" / name).write_text(text)
    assert files_read() == expected
    assert len(list((tmp_path / "kept").iterdir())) == 2


def test_a_damaged_copy_is_not_used(files_read, tmp_path):
    for file in (tmp_path / "kept").iterdir():
        file.write_bytes(file.read_bytes()[:-20])
    assert files_read() == ["cup.csv", "league.csv"]
