import hashlib
import json

import pytest

SEASONS = [
    (43, "FIFA World Cup", 3, "2018", [1, 2]),
    (43, "FIFA World Cup", 106, "2022", [3]),
    (11, "La Liga", 27, "2015/2016", [4]),
]


def encoded(value):
    return json.dumps(value).encode()


@pytest.fixture(autouse=True)
def open_data(server):
    keys = ("competition_id", "competition_name", "season_id", "season_name")
    server.compresses = True
    server.files["competitions.json"] = encoded([dict(zip(keys, s, strict=False)) for s in SEASONS])
    for competition, _, season, _, matches in SEASONS:
        listed = [{"match_id": match} for match in matches]
        server.files[f"matches/{competition}/{season}.json"] = encoded(listed)
        for match in matches:
            server.files[f"events/{match}.json"] = encoded([{"event_of": match}] * 50)
            server.files[f"lineups/{match}.json"] = encoded([{"lineup_of": match}])


def matches_in(files):
    return sorted(int(name[7:-5]) for name in files if name.startswith("events/"))


def test_with_no_competition_everything_is_fetched(fetch, server, installed):
    result = fetch("statsbomb")
    assert result.exit_code == 0
    assert "user agreement" in result.output
    assert installed("statsbomb") == server.files


@pytest.mark.parametrize(
    ("arguments", "matches"),
    [
        (["fifa world cup"], [1, 2, 3]),
        (["11"], [4]),
        (["43", "La Liga", "--season", "2022", "--season", "2015/16"], [3, 4]),
        (["--season", "2018"], [1, 2]),
    ],
)
def test_competitions_and_seasons_narrow_the_fetch(fetch, installed, arguments, matches):
    assert fetch("statsbomb", *arguments).exit_code == 0
    assert matches_in(installed("statsbomb")) == matches


@pytest.mark.parametrize(
    ("arguments", "exit_code"), [(["--list"], 0), (["World"], 1), (["43", "--season", "1966"], 1)]
)
def test_the_offer_is_shown_on_request_or_after_a_slip(fetch, installed, arguments, exit_code):
    result = fetch("statsbomb", *arguments)
    assert result.exit_code == exit_code
    assert "43  FIFA World Cup: 2018, 2022" in result.output
    assert installed("statsbomb") == {}


def test_a_second_run_fetches_only_the_lists_and_new_matches(fetch, server):
    fetch("statsbomb", "11")
    server.requests.clear()
    server.files["matches/11/27.json"] = encoded([{"match_id": 4}, {"match_id": 1}])
    assert "Already there: 1" in fetch("statsbomb", "11").output
    assert [name for name, _ in server.requests] == [
        *("competitions.json", "matches/11/27.json", "events/1.json", "lineups/1.json")
    ]


def test_what_is_listed_but_absent_is_passed_over(fetch, server, installed):
    del server.files["events/2.json"], server.files["matches/11/27.json"]
    result = fetch("statsbomb")
    assert result.exit_code == 0
    assert "Listed without events: 1" in result.output
    assert "La Liga 2015/2016 has no list" in result.output
    assert matches_in(installed("statsbomb")) == [1, 3]


def test_finding_no_match_at_all_is_a_failure(fetch, server):
    del server.files["events/4.json"]
    assert fetch("statsbomb", "11").exit_code == 1


def test_passing_faults_are_outlasted(fetch, server, installed):
    server.faults["competitions.json"] = [503]
    server.faults["events/1.json"] = ["cut", "page", "hang_up"]
    server.faults["lineups/4.json"] = ["garble", 429]
    assert fetch("statsbomb").exit_code == 0
    assert installed("statsbomb") == server.files


def test_a_match_goes_in_whole_or_not_at_all(fetch, server, installed):
    server.faults["lineups/2.json"] = ["cut", "cut"]
    result = fetch("statsbomb", "--retries", 1)
    assert result.exit_code == 1
    assert "lineups/2.json" in result.output
    assert 2 not in matches_in(installed("statsbomb"))
    assert installed("statsbomb").items() <= server.files.items()

    assert fetch("statsbomb").exit_code == 0
    assert installed("statsbomb") == server.files


def test_a_manifest_catches_whole_files_that_differ(fetch, server, data, installed, tmp_path):
    original = dict(server.files)
    lines = [f"{hashlib.sha256(body).hexdigest()}  {name}\n" for name, body in original.items()]
    manifest = tmp_path / "SHA256SUMS"
    manifest.write_text("".join(lines))
    server.files["events/4.json"] = b"[]"
    assert "checksum" in fetch("statsbomb", "11", "--manifest", manifest).output
    assert matches_in(installed("statsbomb")) == []

    fetch("statsbomb")
    server.files = original
    assert "events/4.json differed" in fetch("statsbomb", "--manifest", manifest).output
    assert installed("statsbomb") == original


def test_an_id_from_the_server_never_becomes_a_path(fetch, server, installed):
    server.files["matches/11/27.json"] = encoded([{"match_id": "../4"}])
    result = fetch("statsbomb", "11")
    assert result.exit_code == 1
    assert "not in StatsBomb's layout" in result.output
    assert installed("statsbomb") == {}


@pytest.mark.extended
def test_the_real_2018_world_cup_arrives_unchanged(fetch, server, installed, real_data):
    folder = real_data / "statsbomb" / "statsbomb"
    server.compresses = False
    server.files = {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.json")
    }
    listed = {match["match_id"] for match in json.loads(server.files["matches/43/3.json"])}
    expected = sorted(listed.intersection(matches_in(server.files)))
    server.faults[f"events/{expected[0]}.json"] = ["cut", 500]
    assert fetch("statsbomb", "FIFA World Cup", "--season", "2018").exit_code == 0
    assert matches_in(installed("statsbomb")) == expected
    assert installed("statsbomb").items() <= server.files.items()
