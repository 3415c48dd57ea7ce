{{ config(post_hook="{{ log_rows('select notice from ' ~ this ~ ' order by place, notice') }}") }}

with coverage as (
    select * from {{ ref('coverage') }}
),

populations as (
    select * from {{ ref('int_populations') }}
),

assumed_populations as (
    select
        population,
        list(distinct source order by source) as sources,
        list(distinct competition order by competition) filter (where competition is not null)
            as competitions
    from coverage
    where is_population_assumed
    group by population
),

assumed_kick_types as (
    select list(distinct source order by source) as sources
    from coverage
    where is_kick_type_assumed
    having count(*) > 0
),

exclusions_by_source as (
    select
        kicks.excluded_reason,
        kicks.source,
        sheets.mapping_file,
        count(*) as n_kicks,
        count(*) over (partition by kicks.excluded_reason) as n_sources
    from {{ ref('kicks') }} as kicks
    left join {{ ref('stg_sheets__sheets') }} as sheets on kicks.source = sheets.source
    where not {{ has_trusted_outcome('kicks') }}
    group by kicks.excluded_reason, kicks.source, sheets.mapping_file
),

exclusions as (
    select
        excluded_reason,
        sum(n_kicks) as n_in_all,
        list(
            if(n_sources = 1, source, format('{} ({:,})', source, n_kicks))
            order by n_kicks desc, source asc
        ) as sources,
        if(count(mapping_file) > 1, 'a folder''s _folder.yml or a sheet''s mapping, such as ', '')
        || arg_min(mapping_file, (-n_kicks, source)) as mapping_file
    from exclusions_by_source
    group by excluded_reason
),

reasons as (
    {{ exclusion_reasons() }}
)

select
    1 as place,
    'assumed' as topic,
    format(
        'No population is given in {}: assumed {}{}. If that is wrong, set women_competitions, '
        || 'or a sheet''s population.',
        {{ first_few('sources') }},
        population,
        coalesce(' for ' || {{ first_few('competitions', 5) }}, '')
    ) as notice
from assumed_populations
union all
select
    2 as place,
    'assumed' as topic,
    format(
        'No kick type is given in {}: assumed in_play. If that is wrong, give the sheet a '
        || 'kick_type.',
        {{ first_few('sources') }}
    ) as notice
from assumed_kick_types
union all
select
    3 as place,
    'left_out' as topic,
    format(
        'Left out of scoring, as {} ({}): {} in {}. {}',
        reasons.why,
        reasons.excluded_reason,
        {{ number_of('exclusions.n_in_all', 'kick') }},
        {{ first_few('exclusions.sources') }},
        coalesce(
            reasons.remedy, {{ how_to_admit('reasons.excluded_reason', 'exclusions.mapping_file') }}
        )
    ) as notice
from exclusions
inner join reasons on exclusions.excluded_reason = reasons.excluded_reason
union all
select
    4 as place,
    'left_out' as topic,
    format(
        'Left out, as the {} have {} from matches and `include_training` is false: {}.',
        population,
        {{ number_of('n_counted', 'kick') }},
        {{ number_of('n_training_left_out', 'training kick') }}
    ) as notice
from populations
where n_training_left_out > 0
union all
select
    5 as place,
    'ranked' as topic,
    if(
        is_from_training,
        format(
            'The {} are ranked on {}, as they have no match kick that counts. How far '
            || 'training carries into a match is assumed.',
            population,
            {{ number_of('n_counted', 'training kick') }}
        ),
        format(
            'The {} cannot be ranked, as every kick of theirs is left out ({}).',
            population,
            excluded_reasons
        )
    ) as notice
from populations
where is_from_training or n_counted = 0
