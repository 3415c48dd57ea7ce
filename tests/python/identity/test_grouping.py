"""The macro that joins teams, players, kicks and matches into groups."""

import random

import duckdb
import pytest
from support.models import dbt_context


def one_by_one(facts, edges):
    """The plain algorithm that the rounds of `group_greedily` must equal."""
    groups = {node: {node} for node in facts}
    for a, b, _, waived in edges:
        is_contradicted = any(
            facts[ours][0] == facts[theirs][0] not in waived and facts[ours] != facts[theirs]
            for ours in groups[a]
            for theirs in groups[b]
        )
        if not is_contradicted:
            joined = groups[a] | groups[b]
            groups |= dict.fromkeys(joined, joined)
    return {node: min(group) for node, group in groups.items() if min(group) != node}


@pytest.mark.parametrize("seed", range(5))
def test_grouping_in_rounds_equals_taking_edges_one_by_one(seed):
    rng = random.Random(seed)
    facts = {node: (rng.choice("abcd"), rng.randrange(3)) for node in range(60)}
    edges = [
        (*rng.sample(range(60), 2), rank, rng.sample("abcd", rng.randrange(2)))
        for rank in range(120)
    ]
    context = dbt_context()
    found = duckdb.execute(f"""
        with claims(node, kind, claim) as (values {str([(n, *f) for n, f in facts.items()])[1:-1]}),
        nodes as (select node, [{context["fact"]("kind", "claim")}] as facts from claims),
        edges(node_a, node_b, priority, waived) as (values {str(edges)[1:-1]})
        select node, min(head) from ({context["group_greedily"]("nodes", "edges")}) group by node
    """).fetchall()
    assert dict(found) == one_by_one(facts, edges)
