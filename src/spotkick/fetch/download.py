"""One verified download, with retries and resumption."""

import json
import time
from http import HTTPStatus
from itertools import count
from pathlib import Path

import requests
from rich.progress import Progress, TaskID
from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception_type,
    stop_after_attempt,
    wait_exponential,
)
from urllib3 import Retry
from urllib3.exceptions import InvalidHeader

from spotkick import __version__
from spotkick.fetch.checksums import has_checksum
from spotkick.fetch.errors import (
    BotCheckError,
    FetchError,
    NotOnServerError,
    RateLimitError,
    TransientError,
)
from spotkick.fetch.pace import Pace

TIMEOUT_SECONDS = 30
FIRST_WAIT_SECONDS = 1.0
LONGEST_WAIT_SECONDS = 300
# GitHub asks for a minute after a rate limit that names no wait, and for longer each time.
RATE_LIMIT_WAIT_SECONDS = 60
# Its limits are by the hour.
PATIENCE_SECONDS, MOST_REFUSALS = 75 * 60, 100
CHUNK_BYTES = 64 * 1024


class Downloader:
    def __init__(self, base_url: str, retries: int, progress: Progress) -> None:
        self.base_url = base_url.rstrip("/")
        self.attempts = retries + 1
        self.progress = progress
        self.pace = Pace()
        self.session = requests.Session()
        self.session.headers["User-Agent"] = f"spotkick/{__version__}"

    def download(
        self, address: str, target: Path, checksum: str | None, base_url: str | None = None
    ) -> None:
        """Leaves a whole file at `target`: one with this checksum or, given none, a JSON list.

        Only a checksum can show that two pieces belong to the same version of a file, so only
        a download that has one is resumed.
        """
        if checksum and has_checksum(target, checksum):
            return
        url = f"{base_url or self.base_url}/{address}"
        partial = target.with_name(f"{target.name}.part")
        partial.parent.mkdir(parents=True, exist_ok=True)
        retrying = Retrying(
            retry=retry_if_exception_type(TransientError),
            stop=stop_after_attempt(self.attempts),
            wait=_seconds_to_wait,
            before_sleep=self._announce_wait,
            reraise=True,
        )
        task = self.progress.add_task(target.name, total=None)
        try:
            for attempt in retrying:
                with attempt:
                    self._receive_in_turn(url, partial, task, resume=checksum is not None)
                    _verify(partial, checksum)
        except TransientError as error:
            raise FetchError(
                f"Gave up on {target.name} ({url}) at attempt {self.attempts}: {error}. "
                "Run the command again to carry on from here."
            ) from error
        except BotCheckError as error:
            # Only a file with a checksum is taken up from where someone has put it.
            by_hand = f", or save it from a browser as {target} and run the command again"
            raise FetchError(
                f"Cannot fetch {url}: {error}. Try later{by_hand if checksum else ''}."
            ) from error
        finally:
            self.progress.remove_task(task)
        partial.replace(target)

    def _announce_wait(self, state: RetryCallState) -> None:
        if seconds := _seconds_asked_for(state):
            self.progress.console.print(f"The server asks for a wait of {seconds:.0f} s.")

    def _receive_in_turn(self, url: str, partial: Path, task: TaskID, *, resume: bool) -> None:
        """A rate limit is waited out, and uses up no attempt."""
        waited = 0.0
        for n_refusals in count():
            self.pace.wait_for_turn()
            try:
                self._receive(url, partial, task, resume=resume)
                return
            except RateLimitError as error:
                unnamed = min(RATE_LIMIT_WAIT_SECONDS * 2**n_refusals, LONGEST_WAIT_SECONDS)
                waited += (seconds := error.wait_seconds or unnamed)
                if self.attempts == 1 or waited > PATIENCE_SECONDS or n_refusals == MOST_REFUSALS:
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
            raise TransientError(f"no secure connection could be kept ({error})") from error
        except requests.Timeout as error:
            raise TransientError("the server did not answer in time") from error
        except requests.RequestException as error:
            raise TransientError(f"the connection failed ({type(error).__name__})") from error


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
        raise RateLimitError(answer, max(seconds, until_reset))
    if status >= 500 or status == HTTPStatus.REQUEST_TIMEOUT:
        if seconds > LONGEST_WAIT_SECONDS:
            raise _come_back(url, answer, seconds)
        raise TransientError(answer, seconds)
    if status == HTTPStatus.ACCEPTED:
        raise BotCheckError(f"{answer} and no file, which is a bot check")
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


def _seconds_asked_for(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    return error.wait_seconds if isinstance(error, TransientError) else 0


def _seconds_to_wait(state: RetryCallState) -> float:
    return max(wait_exponential(FIRST_WAIT_SECONDS, max=30)(state), _seconds_asked_for(state))


def _verify(partial: Path, checksum: str | None) -> None:
    if has_checksum(partial, checksum) if checksum else _is_json_list(partial):
        return
    partial.unlink()
    raise TransientError(
        f"what arrived does not have the checksum {checksum}"
        if checksum
        else "what arrived is not a whole JSON list"
    )


def _is_json_list(path: Path) -> bool:
    try:
        return isinstance(json.loads(path.read_bytes()), list)
    except ValueError:
        return False
