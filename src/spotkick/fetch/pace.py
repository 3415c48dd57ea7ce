"""Keeps requests apart, and holds every thread back while a server's rate limit lasts."""

import time
from threading import Event, Lock

from spotkick.fetch import FetchError

FIRST_GAP_SECONDS = 0.1
# Under 2,000 requests an hour.
LONGEST_GAP_SECONDS = 2.0


class Pace:
    def __init__(self) -> None:
        self._lock, self._given_up = Lock(), Event()
        self._gap, self._next_turn = FIRST_GAP_SECONDS, 0.0

    def wait_for_turn(self) -> None:
        with self._lock:
            turn = max(self._next_turn, time.monotonic())
            self._next_turn = turn + self._gap
        if self._given_up.wait(turn - time.monotonic()):
            raise FetchError("The fetch has ended.")

    def hold_back(self, seconds: float) -> None:
        """No turn is given meanwhile, and later ones are further apart."""
        with self._lock:
            self._next_turn = max(self._next_turn, time.monotonic() + seconds)
            self._gap = min(2 * self._gap, LONGEST_GAP_SECONDS)

    def give_up(self) -> None:
        """Ends every thread's wait."""
        self._given_up.set()
