"""Opta's files as they are saved, and those that must be refused."""

import json

import pytest
from support.opta_files import f24, ma3, penalty, whole_match

from spotkick.read.opta.contents import Selection
from spotkick.read.opta.files import read_file

EVENTS = whole_match(penalty(109, (1, 30, 0), keeper=201))
F24 = f24(1, EVENTS, home_team_name="Saint-Étienne")
MA3 = ma3("one", EVENTS)


@pytest.fixture
def read(tmp_path):
    def read(content, name="match.xml"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_file(tmp_path / name, Selection.of([16], [75]))

    return read


def declared(encoding):
    return f'<?xml version="1.0" encoding="{encoding}"?>\r\n{F24}'


@pytest.mark.parametrize(
    "content",
    [
        declared("UTF-8").encode("utf-8-sig"),
        declared("UTF-16").encode("utf-16"),
        declared("ISO-8859-1").encode("latin-1"),
        "\r\n  " + declared("UTF-8"),
        F24.replace("<Games ", '<Games xmlns="urn:example" '),
    ],
    ids=["bom", "utf-16", "latin-1", "blank line", "namespace"],
)
def test_xml_reads_alike_however_it_was_saved(read, content):
    [match] = read(content).matches
    assert match.teams[0].name == "Saint-Étienne"
    assert [(event.source_row, event.type) for event in match.events] == [(3, 16), (4, 58)]


def test_the_content_says_what_a_file_is(read):
    assert read(MA3.encode("utf-16"), "match.xml").matches[0].feed == "MA3"
    assert read(F24, "match.json").matches[0].feed == "F24"


def test_the_matches_of_one_file_do_not_share_row_numbers(read):
    matches = read(json.dumps({"match": [json.loads(MA3), json.loads(MA3)]})).matches
    assert [event.source_row for match in matches for event in match.events] == [3, 4, 8, 9]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.xml", F24[:-60], "is cut off, or is not plain XML"),
        ("a", F24[:-60], "is cut off, or is not plain XML"),
        ("a.json", MA3[:-60], "is cut off, or is not plain JSON"),
        ("a.xml", declared("nonsense"), "unknown encoding"),
        ("a.xml", " \n", "is empty"),
        ("a.xml", "<html><body>Sign in</body></html>", "is not Opta's"),
        ("a.xml", "<Games/>", "is not Opta's"),
        ("a.xml", "<a>" * 5_000 + "</a>" * 5_000, "is not Opta's"),
        ("a.json", '{"errorCode": "10313"}', "is not Opta's"),
        ("a.json", '{"matchInfo": [], "liveData": {"event": []}}', "is not Opta's"),
        ("a.xml", F24.replace('min="30"', 'min="half"', 1), "in event 3, at min: input should"),
        ("a.xml", F24.replace('type_id="58"', ""), "in event 4, at type_id: field required"),
        ("a.xml", F24.replace('home_team_id="1"', ""), "at teams.id"),
        ("a.xml", F24.replace('away_team_id="2"', 'away_team_id="3"'), "event 4 is of neither"),
    ],
    ids=lambda given: given[:30],
)
def test_a_bad_file_is_refused_with_its_cause(read, name, content, cause):
    assert cause in read(content, name).error


def test_a_huge_file_is_refused_unread(read, monkeypatch):
    monkeypatch.setattr("spotkick.read.opta.files.MOST_MEGABYTES", 0.001)
    assert "is over" in read(F24).error


@pytest.mark.parametrize("declaration", ['[<!ENTITY x SYSTEM "{text}">]', 'SYSTEM "{dtd}"'])
def test_no_outside_entity_is_loaded(read, tmp_path, declaration):
    text, dtd = tmp_path / "private.txt", tmp_path / "private.dtd"
    text.write_text("private words")
    dtd.write_text('<!ENTITY x "private words">')
    doctype = f"<!DOCTYPE SoccerFeed {declaration.format(text=text.as_uri(), dtd=dtd.as_uri())}>"
    squad = '<SoccerFeed><Team><Player uID="p1"><Name>&x;</Name></Player></Team></SoccerFeed>'
    contents = read(doctype + squad)
    assert "undefined entity" in contents.error
    assert "private words" not in contents.model_dump_json()
