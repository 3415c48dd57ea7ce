"""Finds the pairs that are worth comparing, and joins them into groups."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from math import inf
from typing import Any

type Keys[T] = Callable[[T], Iterable[Hashable]]


def grouped[T, K](items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def meetings[T](
    sources: Sequence[Sequence[T]],
    filed: Keys[T],
    sought: Keys[T] | None = None,
    most: float = inf,
    reach: int = 0,
) -> Iterator[tuple[T, T]]:
    """Each item, after each one of an earlier source that is filed under a key that it seeks.

    So that the work stays linear, a key with over `most` items says nothing. With a `reach`, only
    so many of its last items are met, and groups join up through them.
    """
    index: dict[Hashable, list[T]] = defaultdict(list)
    for items in sources:
        for item in items if index else ():
            if shelves := [*filter(None, map(index.get, (sought or filed)(item)))]:
                met = {id(x): x for shelf in shelves if len(shelf) <= most for x in shelf[-reach:]}
                yield from [(other, item) for other in met.values()]
        for item in items if items is not sources[-1] else ():
            for key in filed(item):
                index[key].append(item)


class Groups[T](dict[T, list[T]]):
    """Each item's group. One that was never joined is alone."""

    def __missing__(self, item: T) -> list[T]:
        return [item]

    def join(self, a: T, b: T) -> bool:
        """Whether they were two."""
        smaller, larger = sorted((self[a], self[b]), key=len)
        if smaller is larger or a == b:
            return False
        larger += smaller
        self.update(dict.fromkeys([larger[0], *smaller], larger))
        return True

    def heads(self, key: Callable[[T], Any]) -> dict[T, T]:
        """For each item that was joined, the least of its group."""
        least = {id(group): min(group, key=key) for item, group in self.items() if item is group[0]}
        return {item: least[id(group)] for item, group in self.items()}
