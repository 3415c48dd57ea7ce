"""One verified download, with retries and resumption."""

import json
import time
from http import HTTPStatus
from pathlib import Path

import requests
from rich.progress import Progress, TaskID
from urllib3 import Retry
from urllib3.exceptions import InvalidHeader

from spotkick import __version__
from spotkick.fetch import FetchError
from spotkick.fetch.checksums import has_checksum
from spotkick.fetch.pace import Pace

TIMEOUT_SECONDS = 30
FIRST_WAIT_SECONDS = 1.0
LONGEST_WAIT_SECONDS = 300
# GitHub asks for a minute after a rate limit that names no wait, and for longer each time.
RATE_LIMIT_WAIT_SECONDS = 60
# Its limits are by the hour.
PATIENCE_SECONDS, MOST_REFUSALS = 75 * 60, 100
CHUNK_BYTES = 64 * 1024


class NotOnServerError(FetchError):
    """The server has no such file."""


class _BotCheckError(Exception):
    """The server wants proof of a browser before it gives the file."""


class _TransientError(Exception):
    """A broken connection, a busy server or a damaged download. A server may name a wait."""

    def __init__(self, message: str, wait_seconds: float = 0, is_rate_limit: bool = False) -> None:
        super().__init__(message)
        self.wait_seconds, self.is_rate_limit = wait_seconds, is_rate_limit


class Downloader:
    def __init__(self, retries: int, progress: Progress) -> None:
        self.attempts = retries + 1
        self.progress = progress
        self.pace = Pace()
        self.session = requests.Session()
        self.session.headers["User-Agent"] = f"spotkick/{__version__}"

    def download(self, url: str, target: Path, checksum: str | None) -> None:
        """Leaves a whole file at `target`: one with this checksum or, given none, a JSON list.

        Only a checksum can show that two pieces belong to the same version of a file, so only
        a download that has one is resumed.
        """
        if checksum and has_checksum(target, checksum):
            return
        partial = target.with_name(f"{target.name}.part")
        partial.parent.mkdir(parents=True, exist_ok=True)
        task = self.progress.add_task(target.name, total=None)
        try:
            self._keep_trying(url, partial, task, checksum)
        except _TransientError as error:
            raise FetchError(
                f"Gave up on {target.name} ({url}) at attempt {self.attempts}: {error}. "
                "Run the command again to carry on from here."
            ) from error
        except _BotCheckError as error:
            # Only a file with a checksum is taken up from where someone has put it.
            by_hand = f", or save it from a browser as {target} and run the command again"
            raise FetchError(
                f"Cannot fetch {url}: {error}. Try later{by_hand if checksum else ''}."
            ) from error
        finally:
            self.progress.remove_task(task)
        partial.replace(target)

    def _keep_trying(self, url: str, partial: Path, task: TaskID, checksum: str | None) -> None:
        """A rate limit is waited out, and uses up no attempt."""
        n_failures, limits = 0, list[float]()
        while True:
            self.pace.wait_for_turn()
            try:
                self._receive(url, partial, task, resume=checksum is not None)
                _verify(partial, checksum)
                return
            except _TransientError as error:
                if error.is_rate_limit:
                    self._hold_back(url, error, limits)
                    continue
                if (n_failures := n_failures + 1) == self.attempts:
                    raise
                if seconds := error.wait_seconds:
                    self.progress.console.print(f"The server asks for a wait of {seconds:.0f} s.")
                time.sleep(max(seconds, min(FIRST_WAIT_SECONDS * 2 ** (n_failures - 1), 30)))

    def _hold_back(self, url: str, error: _TransientError, waits: list[float]) -> None:
        unnamed = min(RATE_LIMIT_WAIT_SECONDS * 2 ** len(waits), LONGEST_WAIT_SECONDS)
        waits.append(seconds := error.wait_seconds or unnamed)
        if self.attempts == 1 or sum(waits) > PATIENCE_SECONDS or len(waits) > MOST_REFUSALS:
            raise _come_back(url, str(error), seconds) from None
        self.progress.console.print(f"The server limits requests: waiting {seconds:.0f} s.")
        self.pace.hold_back(seconds)

    def _receive(self, url: str, partial: Path, task: TaskID, *, resume: bool) -> None:
        held = partial.stat().st_size if resume and partial.exists() else 0
        # A range counts the bytes as sent, so they must not be compressed.
        headers = {"Range": f"bytes={held}-", "Accept-Encoding": "identity"} if held else {}
        try:
            with self.session.get(
                url, headers=headers, stream=True, timeout=TIMEOUT_SECONDS
            ) as response:
                if held and response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                    return
                _check_status(response, url)
                if response.status_code != HTTPStatus.PARTIAL_CONTENT:
                    held = 0
                length = response.headers.get("Content-Length", "")
                total = held + int(length) if length.isdecimal() else None
                self.progress.update(task, total=total, completed=held)
                with partial.open("ab" if held else "wb") as file:
                    for chunk in response.iter_content(CHUNK_BYTES):
                        file.write(chunk)
                        self.progress.update(task, completed=held + response.raw.tell())
        except requests.exceptions.SSLError as error:
            raise _TransientError(f"no secure connection could be kept ({error})") from error
        except requests.Timeout as error:
            raise _TransientError("the server did not answer in time") from error
        except requests.RequestException as error:
            raise _TransientError(f"the connection failed ({type(error).__name__})") from error


def _check_status(response: requests.Response, url: str) -> None:
    status = response.status_code
    answer = f"the server answered {status} {response.reason}"
    seconds = _retry_after(response)
    is_spent = response.headers.get("X-RateLimit-Remaining") == "0"
    if status == HTTPStatus.TOO_MANY_REQUESTS or (
        status == HTTPStatus.FORBIDDEN and (is_spent or seconds)
    ):
        reset = response.headers.get("X-RateLimit-Reset", "")
        until_reset = int(reset) - time.time() if is_spent and reset.isdecimal() else 0
        raise _TransientError(answer, max(seconds, until_reset), is_rate_limit=True)
    if status >= 500 or status == HTTPStatus.REQUEST_TIMEOUT:
        if seconds > LONGEST_WAIT_SECONDS:
            raise _come_back(url, answer, seconds)
        raise _TransientError(answer, seconds)
    if status == HTTPStatus.ACCEPTED:
        raise _BotCheckError(f"{answer} and no file, which is a bot check")
    if status == HTTPStatus.NOT_FOUND:
        raise NotOnServerError(f"Cannot fetch {url}: {answer}.")
    if status >= 400:
        raise FetchError(f"Cannot fetch {url}: {answer}.")


def _come_back(url: str, answer: str, seconds: float) -> FetchError:
    return FetchError(
        f"Cannot fetch {url}: {answer}. Run the command again after a wait of "
        f"{max(seconds / 60, 1):,.0f} minutes."
    )


def _retry_after(response: requests.Response) -> float:
    try:
        return Retry().parse_retry_after(response.headers.get("Retry-After", "0"))
    except InvalidHeader:
        return 0


def _verify(partial: Path, checksum: str | None) -> None:
    if has_checksum(partial, checksum) if checksum else _is_json_list(partial):
        return
    partial.unlink()
    raise _TransientError(
        f"what arrived does not have the checksum {checksum}"
        if checksum
        else "what arrived is not a whole JSON list"
    )


def _is_json_list(path: Path) -> bool:
    try:
        return isinstance(json.loads(path.read_bytes()), list)
    except ValueError:
        return False
