"""The competitions and seasons that StatsBomb offers, and the user's choice among them."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from spotkick.fetch.errors import FetchError


class Season(BaseModel):
    competition_id: int
    competition_name: str
    season_id: int
    season_name: str

    @property
    def match_list(self) -> str:
        return f"matches/{self.competition_id}/{self.season_id}.json"

    def is_of(self, competition: str) -> bool:
        return competition.casefold() in (
            self.competition_name.casefold(),
            str(self.competition_id),
        )

    def is_called(self, season: str) -> bool:
        """2015/2016 also answers to 2015/16 and 2015."""
        start, _, end = self.season_name.partition("/")
        return season in (self.season_name, start, f"{start}/{end[2:]}")


class Match(BaseModel):
    match_id: int


def read_list[Entry: BaseModel](path: Path, entry: type[Entry]) -> list[Entry]:
    try:
        return TypeAdapter(list[entry]).validate_json(path.read_bytes())  # type: ignore[valid-type]
    except ValidationError as error:
        problem = error.errors()[0]
        raise FetchError(
            f"{path.name} is not in StatsBomb's layout: at {problem['loc']}, {problem['msg']}."
        ) from error


def choose(
    offered: list[Season], competitions: Sequence[str], seasons: Sequence[str]
) -> list[Season]:
    """No competitions means all of them, and so with seasons."""
    for name in competitions:
        if not any(season.is_of(name) for season in offered):
            raise FetchError(f"There is no competition {name!r}. On offer:\n{describe(offered)}")
    if competitions:
        offered = [season for season in offered if any(map(season.is_of, competitions))]
    for name in seasons:
        if not any(season.is_called(name) for season in offered):
            raise FetchError(f"There is no season {name!r}. On offer:\n{describe(offered)}")
    return [season for season in offered if not seasons or any(map(season.is_called, seasons))]


def describe(offered: list[Season]) -> str:
    """A line a competition: its id, name and seasons."""
    names: dict[tuple[str, int], list[str]] = {}
    for season in offered:
        competition = (season.competition_name, season.competition_id)
        names.setdefault(competition, []).append(season.season_name)
    return "\n".join(
        f"{number:>5}  {name}: {', '.join(sorted(seasons))}"
        for (name, number), seasons in sorted(names.items())
    )
