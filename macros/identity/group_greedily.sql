{#
Joins nodes into groups along the best edges first. Teams, players, kicks and matches are all
merged this way.

    nodes(node integer, facts)                  a list of `fact`s
    edges(node_a, node_b, priority, waived)     priority is unique, and 1 is the best

Two groups stay apart if they contradict each other on a fact, unless the edge waives that kind of
fact. The query gives (node, head, priority) for each time that a node's group joined one with a
lower node: min(head) is where it ends up. A round takes every edge that is the best at both its
ends, which equals taking them one by one.
#}
{% macro group_greedily(nodes, edges) -%}
    with recursive rounds as (
        select
            edge.node_a,
            edge.node_b,
            edge.priority,
            edge.waived::varchar [] as waived,
            a.facts as facts_a,
            b.facts as facts_b,
            false as is_taken
        from {{ edges }} as edge
        inner join {{ nodes }} as a on edge.node_a = a.node
        inner join {{ nodes }} as b on edge.node_b = b.node
        union all
        (
            with open_edges as (
                select * from rounds
                where
                    not is_taken
                    and node_a != node_b
                    and len(list_filter(facts_a, lambda ours:
                        not list_contains(waived, ours.kind)
                        and len(list_filter(facts_b, lambda theirs:
                            theirs.subject = ours.subject and theirs.claim != ours.claim
                        )) > 0
                    )) = 0
            ),

            favourites as (
                select min(priority) as priority
                from (select unnest([node_a, node_b]) as node, priority from open_edges)
                group by node
            ),

            taken as (
                select * replace (true as is_taken) from open_edges
                where priority in (select priority from favourites group by all having count(*) = 2)
            ),

            joined as (
                select
                    unnest([node_a, node_b]) as node,
                    least(node_a, node_b) as head,
                    list_distinct(list_concat(facts_a, facts_b)) as facts
                from taken
            )

            select * from taken
            union all
            select
                coalesce(a.head, edge.node_a),
                coalesce(b.head, edge.node_b),
                edge.priority,
                edge.waived,
                coalesce(a.facts, edge.facts_a),
                coalesce(b.facts, edge.facts_b),
                false
            from open_edges as edge
            left join joined as a on edge.node_a = a.node
            left join joined as b on edge.node_b = b.node
        )
    ),

    parents as (
        select greatest(node_a, node_b) as node, least(node_a, node_b) as head, priority
        from rounds
        where is_taken
    ),

    ancestors as (
        select * from parents
        union all
        select ancestors.node, parents.head, parents.priority
        from ancestors
        inner join parents on ancestors.head = parents.node
    )

    select * from ancestors
{%- endmacro %}

{# What a node claims, such as its date. A NULL claim contradicts nothing. Claiming to be itself in
   a source keeps a node from all others of that source. #}
{% macro fact(kind, claim, about="''") -%}
    {
        'kind': {{ kind }},
        'subject': hash({{ kind }}, {{ about }}),
        'claim': if({{ claim }} is null, null, hash({{ claim }}))
    }
{%- endmacro %}

{# Which provider's id and fields are preferred: the feeds, richest first, and then sheets. #}
{% macro provider_rank(provider) -%}
    coalesce(list_position(['{{ kick_sources() | join("', '") }}'], {{ provider }}), 99)
{%- endmacro %}
