"""A sheet gives the same kicks however it was saved, and a broken one says what is wrong."""

import csv
import io
from datetime import date, datetime

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.sheet_files import read_files, workbook

from spotkick.read.sheets import files

CLEAN = """\
taker,outcome,x_m,date
"Müller, Jürgen",goal,-2.5,2023-03-25
Åke Peña,saved,1.25,2023-04-02
"""
SEMICOLONS = (
    "taker;outcome;x_m;date\nMüller, Jürgen;goal;-2,5;25.03.2023\nÅke Peña;saved;1,25;2.4.23\n"
)
TABS = SEMICOLONS.replace(";", "\t")
KICKS = [
    ("Müller, Jürgen", "goal", -2.5, date(2023, 3, 25)),
    ("Åke Peña", "saved", 1.25, date(2023, 4, 2)),
]
HEADINGS = ("taker", "outcome", "x_m", "date")


def kicks_of(reading):
    return list(zip(*map(reading.column, HEADINGS), strict=True))


SAVINGS = {
    "clean": CLEAN.encode(),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "Windows": SEMICOLONS.replace("\n", "\r\n").encode("cp1252"),
    "Unicode text": TABS.encode("utf-16"),
    "Unicode text with no mark": TABS.encode("utf-16-le"),
    "pasted from a chat": f"```csv\n{CLEAN}```\n".encode(),
    "old Mac line ends": CLEAN.replace("\n", "\r").encode(),
    "bars": SEMICOLONS.replace(";", "|").encode(),
    "loose accents": CLEAN.replace("ü", "u\u0308").encode(),
    "title": ("Penalties, 2023\n\n" + SEMICOLONS).encode(),
    "padded title": ("Penalties,,,\n,,,\n" + CLEAN).encode(),
    "separator line": ("sep=;\n" + SEMICOLONS).encode(),
    "empty rows": CLEAN.replace("\n", "\n,,,\n \n").encode(),
    "trailing separators": CLEAN.replace("\n", ",\n").encode(),
    "spaces": SEMICOLONS.replace(";", " ;\xa0").encode(),
    "headings in words": CLEAN.replace("taker,outcome,x_m", "TAKER,Outcome ,X (m)").encode(),
    "total": (CLEAN + "Total,1,,\n").encode(),
    "footnote": (CLEAN + "Source: our video,,,\n").encode(),
    "headings again": (CLEAN + "taker,outcome,x_m,date\n").encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_text_files_as_people_save_them(read, saving):
    assert kicks_of(read(SAVINGS[saving])) == KICKS


def test_an_assumed_encoding_is_noted_and_can_be_named(read):
    content = "taker,outcome\nPetr Čech,goal\n".encode("cp1250")
    assert read(content).issues == [(None, "assumed_encoding")]
    named = read(content, "encoding: cp1250")
    assert (named.column("taker"), named.issues) == (["Petr Čech"], [])


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Łukasz Piszczek", "Jakub Błaszczykowski", "Wojciech Szczęsny"]),
        ("cp1251", ["Артём Дзюба", "Игорь Акинфеев"]),
        ("cp1252", ["Iñaki Peña", "João Félix", "Martin Ødegaard"]),
        ("cp1252", ["Aitor Muñiz", "Håkon Ødemark", "Íñigo Cañas", "Rui Sá"]),
        ("cp1254", ["Hakan Çalhanoğlu", "Burak Yılmaz", "Barış Alper Yılmaz"]),  # noqa: RUF001
    ],
)
def test_windows_code_pages(read, encoding, names):
    content = "taker,outcome\n" + "".join(f"{name},goal\n" for name in names)
    assert read(content.encode(encoding)).column("taker") == names


def test_an_accent_far_down_is_read_and_a_change_of_encoding_is_refused(read):
    plain, accented = b"taker,outcome\n" + b"Ann,goal\n" * 5000, "Iñigo Peña,goal\n"
    assert read(plain + accented.encode("cp1252")).column("taker")[-1] == "Iñigo Peña"
    mixed = plain + accented.encode() * 1000 + accented.encode("cp1252")
    assert "line 6002 is not utf-8 text" in read(mixed).error


def saved_with(change):
    book = openpyxl.load_workbook(
        io.BytesIO(workbook(Kicks=[["taker", "outcome", "video"], ["Ann", 1]]))
    )
    change(book["Kicks"])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("cell", ["A1048576", "XFD1048576"])
def test_a_stray_cell_is_named_and_a_merely_formatted_one_is_harmless(read, cell):
    stray = saved_with(lambda sheet: setattr(sheet[cell], "value", " "))
    assert f"'Kicks' has a stray cell at {cell}" in read(stray, name="pens.xlsx").error
    formatted = saved_with(lambda sheet: setattr(sheet[cell], "number_format", "0.0"))
    assert read(formatted, name="pens.xlsx").column("taker") == ["Ann"]


def test_a_video_cell_gives_its_hyperlink(read):
    def link(sheet):
        sheet["C2"].value, sheet["C2"].hyperlink = "watch", "https://example.org/1"

    assert read(saved_with(link), name="pens.xlsx").column("video_url") == ["https://example.org/1"]


def test_a_workbook_keeps_its_row_numbers(read):
    rows = [["Penalties"], [], HEADINGS, (*KICKS[0][:3], datetime(2023, 3, 25, 20, 45)), KICKS[1]]
    reading = read(workbook(Notes=[["Made by us"]], Kicks=rows), name="pens.XLSX")
    assert kicks_of(reading) == KICKS
    assert reading.column("source_row") == [4, 5]
    assert reading.issues == [(None, "unread_worksheet")]


def test_each_worksheet_of_kicks_is_a_source_unless_one_is_chosen(read):
    content = workbook(March=[HEADINGS, KICKS[0]], April=[HEADINGS, KICKS[1]])
    sources = read(content, name="pens.xlsx").column("source")
    assert sources == ["sheets/pens.xlsx#March", "sheets/pens.xlsx#April"]
    assert kicks_of(read(content, "worksheet: April", name="pens.xlsx")) == KICKS[1:]


def test_a_cell_merged_down_belongs_to_each_row(read):
    rows = [["match", "taker", "outcome"], ["Final", "Ann", 1], [None, "Bea", 0]]
    assert read(workbook("A2:A3", Kicks=rows), name="pens.xlsx").column("match") == ["Final"] * 2


def test_parquet(read):
    table = pa.Table.from_pylist([dict(zip(HEADINGS, kick, strict=True)) for kick in KICKS])
    pq.write_table(table, saved := io.BytesIO())
    assert kicks_of(read(saved.getvalue(), name="pens.parquet")) == KICKS


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("pens.csv", b"", "pens.csv: the file is empty"),
        ("pens.csv", "taker,outcome\nKane, Harry,goal\n", "row 2: 3 cells under 2 headings"),
        ("pens.csv", 'taker,outcome\nA,goal\n"B,goal\nC,goal\n', "row 3: a quotation mark"),
        ("pens.csv", "taker,outcome,taker\nA,goal,B\n", "2 columns are headed 'taker'"),
        ("pens.csv", workbook(Kicks=[HEADINGS]), "a workbook under another name"),
        ("pens.xlsx", workbook(Kicks=[HEADINGS])[:900], "not a readable xlsx"),
        ("pens.parquet", CLEAN, "not a readable Parquet"),
    ],
    ids=["empty", "shifted", "open quote", "twice", "renamed", "cut off", "not Parquet"],
)
def test_broken_files_name_the_cause(read, name, content, message):
    assert message in read(content, name=name).error


def test_limits(read, monkeypatch):
    assert "over the limit of 2,000,000 rows" in read(b"A,1\n" * 2_000_002).error
    monkeypatch.setattr(files, "MAX_MEGABYTES", 1)
    assert "over the limit of 1 MB" in read(b"x" * 2_000_000).error


def test_lock_files_and_hidden_files_are_not_sheets(tmp_path):
    reading = read_files(tmp_path, {"2023/a.csv": CLEAN, "~$a.xlsx": "lock", "._a.csv": "fork"})
    assert reading.column("source") == ["sheets/2023/a.csv"] * 2


NAMES = st.text("aéßłЖ漢;,'\"|", max_size=6).map("A{}z".format)


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    names=st.lists(NAMES, min_size=1, max_size=5),
    separator=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_names_survive_any_separator_and_unicode(tmp_path_factory, names, separator, encoding):
    rows = [("taker", "outcome"), *((name, "goal") for name in names)]
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    folder = tmp_path_factory.mktemp("data")
    assert read_files(folder, {"a.csv": text.getvalue().encode(encoding)}).column("taker") == names


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(
    body=st.text('taker,outcome;"\n\r\0 1goal:{}[]-', max_size=40),
    name=st.sampled_from(["a.csv", "a.yml"]),
    start=st.sampled_from(["", "taker,outcome\n", "columns: "]),
)
def test_any_text_gives_records_and_never_a_crash(tmp_path_factory, body, name, start):
    folder = tmp_path_factory.mktemp("data")
    reading = read_files(folder, {"a.csv": CLEAN, name: (start + body).encode()})
    assert reading.kicks or reading.issues or reading.error.startswith("sheets/a.")
