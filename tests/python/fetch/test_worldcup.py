"""The 2026 World Cup and the starter set, from a loopback server."""

import hashlib
import time

import pytest

from spotkick.fetch import FetchError, pace, worldcup

FOLDER = "whoscored/INT-World Cup_2026"
FILES = {"data/raw/a.csv": b"one", "data/raw/b.csv": b"two", "worldcup.squads.json": b"[]"}


@pytest.fixture
def fetch_invented(fetch, server, tmp_path):
    server.files = dict(FILES)
    lines = [f"{hashlib.sha256(content).hexdigest()}  {name}" for name, content in FILES.items()]
    (manifest := tmp_path / "manifest").write_text("\n".join(lines))
    return lambda name="worldcup2026": fetch(name, "--manifest", manifest, "--retries", 1)


def test_the_terms_come_first_and_a_second_run_fetches_nothing(fetch_invented, server, installed):
    output = fetch_invented().output
    assert output.index("states no licence") < output.index("Files added")
    assert installed(FOLDER) == {"a.csv": b"one", "b.csv": b"two", "worldcup.squads.json": b"[]"}
    assert "already holds" in fetch_invented().output
    assert len(server.requests) == 3


def test_half_a_tournament_is_never_installed(fetch_invented, server, installed):
    server.faults["data/raw/b.csv"] = ["garble"] * 2
    assert (fetch_invented().exit_code, installed(FOLDER)) == (1, {})
    assert (fetch_invented().exit_code, len(installed(FOLDER))) == (0, 3)
    assert server.offsets("data/raw/a.csv") == [0]


def test_starter_shows_all_terms_and_goes_on_past_a_failure(fetch_invented, server, installed):
    result = fetch_invented("starter")
    assert result.output.index("CC BY 4.0") < result.output.index("Files added")
    assert (result.exit_code, len(installed(FOLDER))) == (1, 3)
    assert "Not fetched: transfermarkt, wyscout" in result.output
    assert {"D05.RData", "15073721"} < {name for name, _ in server.requests}


def test_each_thread_gets_a_later_turn_and_all_wait_out_a_limit(monkeypatch):
    waits, turns = [], pace.Pace()
    monkeypatch.setattr(time, "monotonic", lambda: 100.0)
    with monkeypatch.context() as patch:
        patch.setattr(turns._given_up, "wait", waits.append)
        for held_back in (0, 0, 60, 0):
            if held_back:
                turns.hold_back(held_back)
            turns.wait_for_turn()
    assert waits == pytest.approx([0, 0.1, 60, 60.2])
    turns.give_up()
    with pytest.raises(FetchError):
        turns.wait_for_turn()


@pytest.mark.slow
def test_the_real_files_have_the_built_in_checksums(fetch, server, real_data, installed):
    source = real_data / "worldcup2026"
    server.files = {name: (source / name).read_bytes() for name in worldcup.CHECKSUMS}
    assert fetch("worldcup2026").exit_code == 0
    assert len(installed(FOLDER)) == 104 + 1
