import hashlib
import io
import json
import random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from filelock import FileLock
from support.dbt import dbt_build

from spotkick.fetch.download import RATE_LIMIT_WAIT_SECONDS
from spotkick.fetch.pace import Pace
from spotkick.fetch.wyscout import CHECKSUMS, COMPETITIONS

EVENTS, MATCHES, PLAYERS, TEAMS = "14464685", "14464622", "15073721", "15073697"
FILES = {
    # Random, so that the archive spans many chunks of a download.
    "events_England.json": json.dumps([random.Random(0).randbytes(600_000).hex()]).encode(),
    "events_Spain.json": b'[{"id": 2}]',
    "matches_England.json": b'[{"wyId": 3}]',
    "players.json": b'[{"wyId": 4}]',
    "teams.json": b'[{"wyId": 5}]',
}


def zipped(files, prefix=""):
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, body in files.items():
            if name.startswith(prefix):
                archive.writestr(name, body)
    return content.getvalue()


@pytest.fixture
def offer(server, tmp_path):
    """Puts a data set on the server and gives its manifest."""

    def put(files, events=None):
        downloads = {
            ("events.zip", EVENTS): events or zipped(files, "events_"),
            ("matches.zip", MATCHES): zipped(files, "matches_"),
            ("players.json", PLAYERS): files["players.json"],
            ("teams.json", TEAMS): files["teams.json"],
        }
        server.files = {address: body for (_, address), body in downloads.items()}
        lines = [
            f"{hashlib.md5(body).hexdigest()}  {name}" for (name, _), body in downloads.items()
        ]
        manifest = tmp_path / "manifest.md5"
        manifest.write_text("\n".join(lines))
        return manifest

    return put


@pytest.fixture
def fetch_all(fetch, offer):
    manifest = offer(FILES)
    return lambda *arguments: fetch("wyscout", "--manifest", manifest, *arguments)


def test_shows_the_terms_and_lays_the_files_out(fetch_all, installed, data):
    result = fetch_all()
    assert result.exit_code == 0
    assert "CC BY 4.0" in result.output
    assert f"spotkick build --data '{data}'" in result.output
    assert installed("wyscout") == FILES


def test_a_second_run_asks_the_server_for_nothing(fetch_all, server):
    fetch_all()
    server.requests.clear()
    assert "already holds" in fetch_all().output
    assert server.requests == []


@pytest.mark.parametrize(
    "faults",
    [
        [500, 503, 429],
        ["hang_up"],
        ["garble"],
        ["page"],
        ["cut", "garble"],
        ["cut", "ignore_range"],
    ],
    ids=str,
)
def test_passing_faults_are_outlasted(fetch_all, server, installed, faults):
    server.faults[EVENTS] = list(faults)
    assert fetch_all().exit_code == 0
    assert len(server.offsets(EVENTS)) >= len(faults)
    assert installed("wyscout") == FILES


def test_a_silent_server_is_tried_again(fetch_all, server, installed, monkeypatch):
    monkeypatch.setattr("spotkick.fetch.download.TIMEOUT_SECONDS", 0.5)
    server.faults[TEAMS] = ["stall"]
    assert fetch_all().exit_code == 0
    assert installed("wyscout") == FILES


@pytest.mark.parametrize("compresses", [False, True])
def test_a_cut_download_carries_on_where_it_stopped(fetch_all, server, installed, compresses):
    server.compresses = compresses
    server.faults[EVENTS] = ["cut", "cut"]
    assert fetch_all().exit_code == 0
    first, second, third = server.offsets(EVENTS)
    assert 0 == first < second < third
    assert installed("wyscout") == FILES


def test_a_failed_run_installs_nothing_and_the_next_resumes(fetch_all, server, installed):
    server.faults[EVENTS] = ["cut", 500]
    result = fetch_all("--retries", 1)
    assert result.exit_code == 1
    assert "events.zip" in result.output
    assert "500" in result.output
    assert installed("wyscout") == {}

    server.requests.clear()
    assert fetch_all().exit_code == 0
    [(name, offset)] = server.requests
    assert name == EVENTS
    assert offset > 0
    assert installed("wyscout") == FILES


def test_a_download_killed_after_its_last_byte_is_kept(fetch_all, server, data, installed):
    downloads = data / ".downloads" / "wyscout"
    downloads.mkdir(parents=True)
    (downloads / "events.zip.part").write_bytes(server.files[EVENTS])
    assert fetch_all().exit_code == 0
    assert server.offsets(EVENTS) == [len(server.files[EVENTS])]
    assert installed("wyscout") == FILES


def test_files_that_are_not_the_published_ones_are_refused(fetch, offer, installed):
    offer(FILES)
    result = fetch("wyscout")
    assert result.exit_code == 1
    assert CHECKSUMS["players.json"] in result.output
    assert installed("wyscout") == {}


@pytest.mark.parametrize("status", [403, 404])
def test_a_refusal_is_not_tried_again(fetch_all, server, status):
    server.faults[PLAYERS] = [status]
    result = fetch_all()
    assert result.exit_code == 1
    assert str(status) in result.output
    assert server.offsets(PLAYERS) == [0]


@pytest.fixture
def waits(monkeypatch):
    """For a rate limit. They are noted and not waited."""
    noted = []
    monkeypatch.setattr(Pace, "hold_back", lambda _, seconds: noted.append(seconds))
    monkeypatch.setattr("spotkick.fetch.download.RATE_LIMIT_WAIT_SECONDS", RATE_LIMIT_WAIT_SECONDS)
    monkeypatch.setattr("time.time", lambda: 60)
    return noted


@pytest.mark.parametrize(
    ("status", "headers", "seconds"),
    [
        (429, {"Retry-After": "7"}, 7),
        (429, {"Retry-After": "Thu, 01 Jan 1970 00:01:40 GMT"}, 40),
        (429, {"Retry-After": "soon"}, 60),
        (403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": "3660"}, 3600),
    ],
)
def test_a_wait_that_is_asked_for_is_kept(fetch_all, server, waits, status, headers, seconds):
    server.faults[TEAMS] = [(status, headers)]
    assert fetch_all().exit_code == 0
    assert waits == [seconds]


def test_a_rate_limit_of_an_hour_is_outlasted_and_an_endless_one_is_not(fetch_all, server, waits):
    server.faults[TEAMS] = [429] * 99
    assert "Run the command again after" in fetch_all().output
    assert waits[:5] == [60, 120, 240, 300, 300]
    assert 3600 < sum(waits) <= 75 * 60
    server.faults[TEAMS] = [429] * 14
    assert fetch_all().exit_code == 0


def test_a_long_wait_is_left_to_the_user(fetch_all, server):
    server.faults[TEAMS] = [(503, {"Retry-After": "3600"})]
    assert "a wait of 60 minutes" in fetch_all().output
    assert server.offsets(TEAMS) == [0]


def test_an_empty_202_is_a_bot_check_and_a_file_saved_by_hand_gets_past_it(fetch_all, server, data):
    server.faults[TEAMS] = [(202, {})] * 9
    result = fetch_all()
    by_hand = data / ".downloads/wyscout/teams.json"
    assert result.exit_code == 1
    assert "bot check" in result.output
    assert "checksum" not in result.output
    assert str(by_hand) in result.output
    by_hand.write_bytes(FILES["teams.json"])
    assert fetch_all().exit_code == 0


def test_damaged_files_are_mended_and_the_old_ones_kept(fetch_all, server, data, installed):
    fetch_all()
    server.requests.clear()
    (data / "wyscout" / "events_Spain.json").write_bytes(b'[{"id": 9}]')
    (data / "wyscout" / "matches_England.json").unlink()
    (data / "wyscout" / "teams.json").write_bytes(b"[")
    assert "events_Spain.json differed" in fetch_all().output
    assert server.requests == [(TEAMS, 0)]
    assert installed("wyscout") == FILES
    kept = data / ".downloads" / "wyscout" / "replaced" / "events_Spain.json"
    assert kept.read_bytes() == b'[{"id": 9}]'


def test_an_archive_unzipped_by_hand_is_not_fetched(fetch_all, server, data):
    (data / "wyscout").mkdir(parents=True)
    for competition in COMPETITIONS:
        (data / "wyscout" / f"events_{competition}.json").write_text("[]")
    assert fetch_all().exit_code == 0
    assert server.offsets(EVENTS) == []


def test_only_data_files_leave_an_archive_and_only_for_the_folder(fetch, offer, data, installed):
    members = {"../../events_Italy.json": b"[]", "__MACOSX/._events_Italy.json": b"", "a.sh": b""}
    assert fetch("wyscout", "--manifest", offer(FILES, zipped(members))).exit_code == 0
    assert [name for name in installed("wyscout") if "events" in name] == ["events_Italy.json"]
    assert list(data.parent.rglob("*Italy*")) == [data / "wyscout" / "events_Italy.json"]


@pytest.mark.parametrize(
    ("archive", "cause"), [(b"no zip", "will not unzip"), (zipped({"a": b""}), "holds no events_")]
)
def test_a_useless_archive_is_named(fetch, offer, archive, cause):
    result = fetch("wyscout", "--manifest", offer(FILES, archive))
    assert result.exit_code == 1
    assert cause in result.output


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# mine\nabc events.zip", "line 2"),
        ("", "holds no checksums"),
        ("0" * 32 + " *./events.zip", "no checksum for players.json, teams.json, matches.zip."),
    ],
)
def test_a_bad_manifest_is_refused_before_any_download(fetch, server, tmp_path, text, cause):
    (tmp_path / "manifest").write_text(text)
    result = fetch("wyscout", "--manifest", tmp_path / "manifest")
    assert result.exit_code == 1
    assert cause in result.output
    assert server.requests == []


def test_two_fetches_do_not_share_a_folder(fetch_all, data):
    with FileLock(data / ".downloads" / "wyscout" / "lock"):
        assert "Another fetch" in fetch_all().output


def test_an_address_without_a_scheme_is_refused(fetch_all, server):
    result = fetch_all("--base-url", server.url.removeprefix("http://"))
    assert result.exit_code == 2
    assert "must start with http" in result.output


@pytest.mark.extended
def test_the_real_files_arrive_and_build(fetch, offer, server, installed, real_data, data):
    files = {path.name: path.read_bytes() for path in (real_data / "wyscout/wyscout").iterdir()}
    manifest = offer(files)
    server.faults[EVENTS] = ["cut", 503, "cut"]
    assert fetch("wyscout", "--manifest", manifest).exit_code == 0
    assert installed("wyscout") == files
    build = dbt_build(data.with_name("warehouse"), data=data, select="+kicks")
    assert build.query("select count(*) from kicks") == [(658,)]


def test_the_built_in_checksums_are_those_of_the_real_lists(real_data):
    for name in ("players.json", "teams.json"):
        content = (real_data / "wyscout" / "wyscout" / name).read_bytes()
        assert hashlib.md5(content).hexdigest() == CHECKSUMS[name]
