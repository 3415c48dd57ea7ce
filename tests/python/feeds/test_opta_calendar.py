"""One day, season and competition for a match, whichever of Opta's feeds it comes in."""

import json
from xml.etree import ElementTree

import pytest
from support.models import feed_models
from support.opta_files import f7, f24, ma3, penalty, whole_match, write

EVENTS = whole_match(penalty(109, (1, 30, 0), keeper=201))
# Competition, London's time and matchday; then the day at the ground, and the season.
MATCHES = [
    ("US Major League Soccer", "2022-03-06T01:30", 2, "2022-03-05", "2022"),
    ("US Major League Soccer", "2022-08-06T20:00", 24, "2022-08-06", "2022"),
    ("Swedish Allsvenskan", "2022-10-02T14:00", 24, "2022-10-02", "2022"),
    ("Mexican Primera", "2022-08-07T03:00", 7, "2022-08-06", "2022/23"),
    ("Australian A-League", "2022-10-09T03:00", 1, "2022-10-09", "2022/23"),
    ("Pacific Cup", "2022-10-09T03:00", 1, "2022-10-09", "2022/23"),
    ("Pacific Cup", "2022-10-10T09:00", 1, "2022-10-10", "2022/23"),
    ("English Football League - Championship", "2022-11-12T15:00", 21, "2022-11-12", "2022/23"),
    ("UEFA Nations League", "2022-06-14T19:45", 4, "2022-06-14", "2022/23"),
]


def test_f24_gets_the_grounds_day_and_a_summer_leagues_year(tmp_path):
    files = {
        f"{number}.xml": f24(
            number, EVENTS, competition_name=name, season_name="Season 2022/2023", matchday=matchday
        ).replace("2016-08-12T19:30", time)
        for number, (name, time, matchday, _, _) in enumerate(MATCHES)
    }
    sql = "select match_date::varchar, season from stg_opta_coded__matches order by source_match_id"
    assert feed_models(write(tmp_path, files)).query(sql) == [match[3:] for match in MATCHES]


def test_a_competition_has_one_name_in_f24_and_ma3(tmp_path):
    newer = json.loads(ma3("a", EVENTS, day="2017-03-01", league=("Primeira Liga", "Portugal")))
    newer["matchInfo"]["competition"]["knownName"] = long_name = "Portuguese Primeira Liga"
    files = {"a.json": json.dumps(newer), "b.xml": f24(1, EVENTS, competition_name=long_name)}
    sql = "select competition, count(*) from stg_kicks group by all"
    assert feed_models(write(tmp_path, files)).query(sql) == [("Primeira Liga", 2)]


def as_json(element):
    """A child that comes once is no list, and one with only text is that text."""
    document = {"@attributes": dict(element.attrib)} if element.attrib else {}
    for tag in {child.tag for child in element}:
        children = [as_json(child) for child in element.findall(tag)]
        document[tag] = children if len(children) > 1 else children[0]
    return document or element.text


@pytest.mark.parametrize("is_listed", [False, True])
def test_f24_gives_the_same_as_json(tmp_path, is_listed):
    xml = {"events": f24(1, EVENTS), "names": f7()}
    roots = {name: ElementTree.fromstring(text) for name, text in xml.items()}
    files = {name: {root.tag: as_json(root)} for name, root in roots.items()}
    if is_listed:  # as socceraction reads them
        game = files["events"]["Games"]["Game"]["@attributes"]
        game["game_date"] = {"locale": f"{game['game_date']}.000Z"}
        files = {"both": [{"data": feed} for feed in files.values()]}
    from_xml = feed_models(write(tmp_path / "x", {f"{n}.xml": x for n, x in xml.items()}))
    texts = {f"{name}.json": json.dumps(document) for name, document in files.items()}
    ours = feed_models(write(tmp_path / "j", texts))
    for rows in ("select * exclude (source_file) from stg_kicks", "from stg_appearances"):
        sql = f"{rows} order by all"
        assert ours.query(sql) == from_xml.query(sql) != []
