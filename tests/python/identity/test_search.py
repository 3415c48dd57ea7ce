"""Finding pairs and joining them, against the plain ways of doing both."""

from itertools import combinations

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse.csgraph import connected_components

from spotkick.identity.search import Groups, meetings

quick = settings(derandomize=True, max_examples=50, deadline=None)
NODE = st.integers(0, 11)


@given(st.lists(st.lists(st.frozensets(st.integers(0, 5), max_size=2), max_size=4), max_size=4))
@quick
def test_items_of_two_sources_meet_once_if_they_share_a_key(keys):
    sources = [[(n, at, own) for at, own in enumerate(items)] for n, items in enumerate(keys)]
    every_pair = combinations([item for items in sources for item in items], 2)
    expected = [(a, b) for a, b in every_pair if a[0] != b[0] and a[2] & b[2]]
    assert sorted(meetings(sources, lambda item: item[2])) == sorted(expected)


def test_a_crowded_key_is_passed_over_or_followed_through_its_last_items():
    sources = [[name] for name in "abcd"]
    assert [*meetings(sources, len_key, most=1)] == [("a", "b")]
    assert [*meetings(sources, len_key, reach=1)] == [("a", "b"), ("b", "c"), ("c", "d")]


def len_key(item):
    return [len(item)]


@given(st.lists(st.tuples(NODE, NODE)))
@quick
def test_groups_are_the_connected_components(edges):
    groups, graph = Groups(), np.zeros((12, 12))
    for a, b in edges:
        groups.join(a, b)
        graph[a, b] = 1
    _, labels = connected_components(graph, directed=False)
    heads = groups.heads(lambda node: node)
    assert [heads.get(n, n) for n in range(12)] == [[*labels].index(label) for label in labels]
