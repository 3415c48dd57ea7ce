{#
    The kick_ids, among those of `relation`, from groups whose misses were never entered.

    Each source is judged on its own rows, and a kick is excluded only if every source that holds
    it fails there: a sound source vouches for the kicks it shares with a faulty one.
#}
{% macro collection_faults(relation) -%}
    with judged_records as (
        select
            links.kick_id,
            records.outcome,
            {
                'source': records.source,
                'population': records.population,
                'kick_type': records.kick_type,
                'competition': records.competition,
                'season': coalesce(records.season, records.season_year::varchar),
                'has_keeper': coalesce(records.source_keeper_id, records.keeper_name) is not null
            } as cell
        from {{ ref('stg_kicks') }} as records
        inner join {{ ref('int_kick_records') }} as links
            on records.source_file = links.source_file and records.source_row = links.source_row
        semi join {{ relation }} as asked on links.kick_id = asked.kick_id
        -- 80% is no benchmark for training.
        where records.outcome is not null and records.kick_type != 'training'
    ),

    cells as (
        select
            cell,
            count(*) as n_kicks,
            count(*) filter (where outcome != 'goal') as n_misses,
            false as is_faulty
        from judged_records
        group by cell
    ),

    -- Narrow groups go first, so that a wide one can be judged without them.
    after_season_parts as (
        {{ mark_faulty_groups('cells', ['competition', 'season', 'has_keeper']) }}
    ),

    after_unknown_keepers as (
        {{ mark_faulty_groups('after_season_parts', ['has_keeper'], 'not cell.has_keeper') }}
    ),

    after_seasons as (
        {{ mark_faulty_groups('after_unknown_keepers', ['competition', 'season']) }}
    ),

    after_competitions as (
        {{ mark_faulty_groups('after_seasons', ['competition']) }}
    )

    select judged_records.kick_id, 'unrecorded_misses' as excluded_reason
    from judged_records
    inner join after_competitions on judged_records.cell = after_competitions.cell
    group by judged_records.kick_id
    having bool_and(after_competitions.is_faulty)
{%- endmacro %}

{#
    Marks the cells of each group that has too few misses. So that one bad season cannot drag down
    its whole competition, the cells not marked yet must look wrong by themselves too: they fail the
    same test, or 95% of them are goals.
#}
{% macro mark_faulty_groups(cells, keys, only='true') -%}
    select
        cell,
        n_kicks,
        n_misses,
        is_faulty or (
            {{ only }}
            and {{ has_too_few_misses('group_misses', 'group_kicks') }}
            and (
                {{ has_too_few_misses('rest_misses', 'rest_kicks') }}
                or rest_misses <= 0.05 * rest_kicks
            )
        ) as is_faulty
    from (
        select
            *,
            sum(n_kicks) over same_group as group_kicks,
            sum(n_misses) over same_group as group_misses,
            sum(if(is_faulty, 0, n_kicks)) over same_group as rest_kicks,
            sum(if(is_faulty, 0, n_misses)) over same_group as rest_misses
        from {{ cells }}
        window same_group as (
            partition by cell.source, cell.population, cell.kick_type
            {%- for key in keys %}, cell.{{ key }}{% endfor %}
        )
    )
{%- endmacro %}

{#
    Binomial p < 0.001 against 80% scored. A big enough group would fail that at a real 82%, so it
    must also score over 85%. The tail is summed from its largest term: those more than 200 below
    have shrunk by a factor of at least 0.71 each, and add nothing.
#}
{% macro has_too_few_misses(n_misses, n_kicks) -%}
    if(
        {{ n_misses }} < 0.15 * {{ n_kicks }},
        list_sum(list_transform(
            range(greatest({{ n_misses }} - 200, 0)::bigint, {{ n_misses }}::bigint + 1),
            lambda k: exp(
                lgamma({{ n_kicks }} + 1) - lgamma(k + 1) - lgamma({{ n_kicks }} - k + 1)
                + k * ln(0.2) + ({{ n_kicks }} - k) * ln(0.8)
            )
        )) < 0.001,
        false
    )
{%- endmacro %}
