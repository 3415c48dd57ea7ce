import pytest
from click.testing import CliRunner
from support.file_server import running_file_server

from spotkick.cli import main


@pytest.fixture
def server():
    with running_file_server() as server:
        yield server


@pytest.fixture
def data(tmp_path):
    return tmp_path / "my data"


@pytest.fixture
def fetch(server, data, monkeypatch):
    """Runs `spotkick fetch`, always against the loopback server and without waits."""
    monkeypatch.setattr("spotkick.fetch.download.FIRST_WAIT_SECONDS", 0)
    monkeypatch.setattr("spotkick.fetch.download.RATE_LIMIT_WAIT_SECONDS", 0)
    monkeypatch.setattr("spotkick.fetch.pace.FIRST_GAP_SECONDS", 0)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")

    def run(provider, *arguments):
        command = ["fetch", provider, "--data", data, "--base-url", server.url, *arguments]
        return CliRunner().invoke(main, list(map(str, command)), catch_exceptions=False)

    return run


@pytest.fixture
def installed(data):
    """What a build would find: the bytes of every file outside hidden folders, by name."""

    def read(provider):
        folder = data / provider
        files = (path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}

    return read
