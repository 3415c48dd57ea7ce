{#
Joins nodes into groups along the best edges first, never putting two holders of one tag together.
Players, kicks and matches are all merged this way.

    nodes(node integer, tags struct(name, strength)[])
    edges(node_a, node_b, priority, strength)    priority is unique, and 1 is the best

An edge overrides the tags that are no stronger than itself. The query gives (node, head, priority)
for each node that joins a lower one: its group's lowest node, and the edge that brought it in.
A round takes every edge that is the best at both its ends, which equals taking them one by one.
#}
{% macro group_greedily(nodes, edges) -%}
    with recursive rounds as (
        select
            edge.node_a,
            edge.node_b,
            edge.priority,
            edge.strength,
            a.tags as tags_a,
            b.tags as tags_b,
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
                    and len(list_filter(
                        tags_a, lambda tag: tag.strength > strength and list_contains(tags_b, tag)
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
                    list_concat(tags_a, tags_b) as tags
                from taken
            )

            select * from taken
            union all
            select
                coalesce(a.head, edge.node_a),
                coalesce(b.head, edge.node_b),
                edge.priority,
                edge.strength,
                coalesce(a.tags, edge.tags_a),
                coalesce(b.tags, edge.tags_b),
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
        select ancestors.node, parents.head, ancestors.priority
        from ancestors
        inner join parents on ancestors.head = parents.node
    )

    select node, min(head) as head, priority from ancestors group by node, priority
{%- endmacro %}

{# Which provider's id and fields are preferred: the feeds, richest first, and then sheets. #}
{% macro provider_rank(provider) -%}
    coalesce(list_position(['{{ kick_sources() | join("', '") }}'], {{ provider }}), 99)
{%- endmacro %}
