"""StatsBomb's open data: a list of competitions, lists of matches, and two files a match."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from pydantic import BaseModel, TypeAdapter, ValidationError

from spotkick.fetch import FetchError
from spotkick.fetch.download import NotOnServerError
from spotkick.fetch.job import Job

COMPETITIONS = "competitions.json"
MEGABYTES_A_MATCH = 3
CONNECTIONS = 4


class Season(BaseModel):
    competition_id: int
    competition_name: str
    season_id: int
    season_name: str

    def is_of(self, competition: str) -> bool:
        names = (self.competition_name.casefold(), str(self.competition_id))
        return competition.casefold() in names

    def is_called(self, season: str) -> bool:
        """2015/2016 also answers to 2015/16 and 2015."""
        start, _, end = self.season_name.partition("/")
        return season in (self.season_name, start, f"{start}/{end[2:]}")


class Match(BaseModel):
    match_id: int


def list_offer(job: Job) -> str:
    return _describe(_read_list(job, COMPETITIONS, Season))


def fetch_statsbomb(job: Job, competitions: Sequence[str] = (), seasons: Sequence[str] = ()) -> str:
    """Adds the matches that are not there yet."""
    chosen = _narrow(
        _read_list(job, COMPETITIONS, Season), "competition", competitions, Season.is_of
    )
    listed = _refresh_lists(job, _narrow(chosen, "season", seasons, Season.is_called))
    wanted = [match for match in listed if not all(map(job.is_installed, _files(match)))]
    if wanted:
        job.say(f"Matches to fetch: {len(wanted):,}, about {len(wanted) * MEGABYTES_A_MATCH:,} MB.")
    with ThreadPoolExecutor(CONNECTIONS) as pool:
        # Leaving the iterator early, on an error or Ctrl-C, cancels the matches not begun.
        found = pool.map(partial(_fetch_match, job), wanted)
        try:
            added = sum(job.downloader.progress.track(found, len(wanted), description="matches"))
        finally:
            job.downloader.pace.give_up()  # or the pool would wait out a rate limit
    if added == 0 and len(wanted) == len(listed):
        raise FetchError("The server has no events for the chosen competitions and seasons.")
    return (
        f"Matches added to {job.folder}: {added:,}. Already there: {len(listed) - len(wanted):,}. "
        f"Listed without events: {len(wanted) - added:,}."
    )


def _read_list[Entry: BaseModel](job: Job, name: str, entry: type[Entry]) -> list[Entry]:
    path = job.download(name)
    try:
        return TypeAdapter(list[entry]).validate_json(path.read_bytes())  # type: ignore[valid-type]
    except ValidationError as error:
        problem = error.errors()[0]
        raise FetchError(
            f"{path.name} is not in StatsBomb's layout: at {problem['loc']}, {problem['msg']}."
        ) from error


def _narrow(
    offered: list[Season], kind: str, names: Sequence[str], fits: Callable[[Season, str], bool]
) -> list[Season]:
    """No names means all of them."""
    for name in names:
        if not any(fits(season, name) for season in offered):
            raise FetchError(f"There is no {kind} {name!r}. On offer:\n{_describe(offered)}")
    return [season for season in offered if not names or any(fits(season, x) for x in names)]


def _describe(offered: list[Season]) -> str:
    """A line a competition: its id, name and seasons."""
    names: dict[tuple[str, int], list[str]] = {}
    for season in offered:
        competition = (season.competition_name, season.competition_id)
        names.setdefault(competition, []).append(season.season_name)
    return "\n".join(
        f"{number:>5}  {name}: {', '.join(sorted(seasons))}"
        for (name, number), seasons in sorted(names.items())
    )


def _refresh_lists(job: Job, chosen: list[Season]) -> list[int]:
    """The ids of the seasons' matches. StatsBomb adds to its lists, so they are always read."""
    matches: set[int] = set()
    for season in chosen:
        name = f"matches/{season.competition_id}/{season.season_id}.json"
        try:
            matches.update(entry.match_id for entry in _read_list(job, name, Match))
            job.install(name)
        except NotOnServerError:
            job.say(f"{season.competition_name} {season.season_name} has no list of matches.")
    job.install(COMPETITIONS)
    return sorted(matches)


def _fetch_match(job: Job, match: int) -> bool:
    """Whether the server has the match's events."""
    ready: list[str] = []
    for name in (name for name in _files(match) if not job.is_installed(name)):
        try:
            job.download(name)
            # The events go in last: they are what makes the build read a match.
            ready.insert(0, name)
        except NotOnServerError:
            if name.startswith("events/"):
                return False
    job.install_keeping_old(ready)
    return True


def _files(match: int) -> tuple[str, str]:
    return f"events/{match}.json", f"lineups/{match}.json"
