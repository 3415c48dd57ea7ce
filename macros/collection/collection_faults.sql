{#
    The kick_ids, among those of `relation`, whose source was collected in a way that biases scoring,
    each with its excluded_reason. docs/data-checks.md gives the method.

    Each source is judged on its own rows, and a kick is excluded only if every source that holds
    it fails there: a sound source vouches for the kicks it shares with a faulty one.

    With `each`, a column of `relation`, the kicks of each of its values are judged apart.
#}
{% macro collection_faults(relation, each=none) -%}
    -- A possible duplicate is one more record of the kick that counts in its place.
    with links as (
        select
            source_file,
            source_row,
            coalesce(duplicate_of, kick_id) as kick_id
        from {{ ref('int_kick_records') }}
    ),

    records as (
        select
            links.kick_id,
            {{ 'asked.' ~ each if each else "''" }} as part,
            part || '|' || records.source as source,
            records.population,
            records.kick_type,
            records.competition,
            coalesce(records.season, records.season_year::varchar) as season,
            coalesce(records.source_taker_id, records.taker_name) as taker,
            coalesce(records.source_keeper_id, records.keeper_name) as keeper,
            records.outcome = 'goal' as is_goal,
            part || '|' || coalesce(sheets.log, records.source) as log,
            sheets.log is not null as is_sheet,
            coalesce(sheets.is_complete, false) as is_complete
        from {{ ref('stg_kicks') }} as records
        inner join links
            on records.source_file = links.source_file and records.source_row = links.source_row
        inner join {{ relation }} as asked on links.kick_id = asked.kick_id
        left join {{ ref('stg_sheets__sheets') }} as sheets on records.source = sheets.source
        -- Matches are no benchmark for training.
        where records.outcome != 'retaken' and records.kick_type != 'training'
    ),

    judged as (
        select * from records
        where not is_complete
    ),

    -- A feed holds every kick of its matches, so only a sheet can have been picked.
    picked as (
        {{ picked_for_saves('(select * from judged where is_sheet)') }}
    ),

    -- A picked sheet must not make up for the misses that its neighbours lack.
    unpicked as (
        select * from judged
        anti join picked using (source, kick_id)
    ),

    short_of_misses as (
        {{ unrecorded_misses('unpicked') }}
    )

    select
        {{ 'records.part as ' ~ each ~ ',' if each }}
        records.kick_id,
        if(count(short_of_misses.kick_id) > 0, 'unrecorded_misses', 'picked_for_saves')
            as excluded_reason
    from records
    left join picked using (source, kick_id)
    left join short_of_misses using (source, kick_id)
    group by records.part, records.kick_id
    having bool_and(coalesce(picked.kick_id, short_of_misses.kick_id) is not null)
{%- endmacro %}


{# One record of each kick in a collection, so that a copy of a sheet is no further evidence. #}
{% macro once_each(collected) -%}
    select * from {{ collected }}
    qualify row_number() over (partition by collection, kick_id order by source) = 1
{%- endmacro %}


{#
    A window: a kick's covariance, in log-odds, with the other kicks of its group that have its taker
    or its keeper. A player gets a sheet of his own by being good, so in the role that could
    honestly explain the rate, the `star`'s, the sd is over twice the fitted ones.
#}
{% macro player_covariance(group, star) -%}
    {%- for role in ['taker', 'keeper'] %}
        {{ 0.7 if role == star else 0.3 }} ** 2
        * greatest(count({{ role }}) over (partition by {{ group }}, {{ role }}) - 1, 0)
        {{ '+' if loop.first }}
    {%- endfor %}
{%- endmacro %}


{#
    An aggregate of those: the variance that its players give a group's rate. It is nothing when all
    differ, and one player's when he has every kick.
#}
{% macro variance_from_players(covariance) -%}
    avg({{ covariance }}) / greatest(count(*) - 1, 1)
{%- endmacro %}
