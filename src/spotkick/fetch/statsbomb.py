"""StatsBomb's open data: a list of competitions, lists of matches, and two files a match."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from spotkick.fetch.checksums import has_checksum
from spotkick.fetch.destination import Destination
from spotkick.fetch.download import Downloader
from spotkick.fetch.errors import FetchError, NotOnServerError
from spotkick.fetch.statsbomb_catalogue import Match, Season, choose, read_list

COMPETITIONS = "competitions.json"
MEGABYTES_A_MATCH = 3
CONNECTIONS = 4


@dataclass(frozen=True)
class StatsBomb:
    destination: Destination
    downloader: Downloader
    checksums: dict[str, str]

    def offered(self) -> list[Season]:
        self._download(COMPETITIONS)
        return read_list(self.destination.downloads / COMPETITIONS, Season)

    def fetch(self, competitions: Sequence[str], seasons: Sequence[str]) -> str:
        """Adds the matches that are not there yet, and says what was done."""
        listed = self._refresh_lists(choose(self.offered(), competitions, seasons))
        wanted = [match for match in listed if not all(map(self._is_installed, _files(match)))]
        progress = self.downloader.progress
        if wanted:
            megabytes = len(wanted) * MEGABYTES_A_MATCH
            progress.console.print(f"Matches to fetch: {len(wanted):,}, about {megabytes:,} MB.")
        with ThreadPoolExecutor(CONNECTIONS) as pool:
            # Leaving the iterator early, on an error or Ctrl-C, cancels the matches not begun.
            found = pool.map(self._fetch_match, wanted)
            try:
                added = sum(progress.track(found, total=len(wanted), description="matches"))
            finally:
                self.downloader.pace.give_up()  # or the pool would wait out a rate limit
        if added == 0 and len(wanted) == len(listed):
            raise FetchError("The server has no events for the chosen competitions and seasons.")
        return (
            f"Matches added to {self.destination.folder}: {added:,}. "
            f"Already there: {len(listed) - len(wanted):,}. "
            f"Listed without events: {len(wanted) - added:,}."
        )

    def _refresh_lists(self, chosen: list[Season]) -> list[int]:
        """The ids of the seasons' matches. StatsBomb adds to its lists, so they are always read."""
        matches: set[int] = set()
        for season in chosen:
            try:
                self._download(season.match_list)
            except NotOnServerError:
                self.downloader.progress.console.print(
                    f"{season.competition_name} {season.season_name} has no list of matches."
                )
                continue
            entries = read_list(self.destination.downloads / season.match_list, Match)
            matches.update(entry.match_id for entry in entries)
            self.destination.install(season.match_list)
        self.destination.install(COMPETITIONS)
        return sorted(matches)

    def _fetch_match(self, match: int) -> bool:
        """Whether the server has the match's events."""
        events, lineups = _files(match)
        ready = []
        for name in (events, lineups):
            if self._is_installed(name):
                continue
            try:
                self._download(name)
            except NotOnServerError:
                if name == events:
                    return False
            else:
                ready.append(name)
        # The events go in last: they are what makes the build read a match.
        for name in reversed(ready):
            self.destination.install_keeping_old(name, self.downloader.progress.console)
        return True

    def _download(self, name: str) -> None:
        self.downloader.download(name, self.destination.downloads / name, self.checksums.get(name))

    def _is_installed(self, name: str) -> bool:
        path = self.destination.folder / name
        return has_checksum(path, self.checksums[name]) if name in self.checksums else path.exists()


def _files(match: int) -> tuple[str, str]:
    return f"events/{match}.json", f"lineups/{match}.json"
