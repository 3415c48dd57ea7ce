with weighed as (
    select
        *,
        likeness + is_same_team::integer / 2 + is_same_long_name::integer / 4 as weight
    from {{ ref('int_alike_names') }}
    where is_same_team or (likeness = 3 and not has_team_part)
),

-- Each record's options in each other source. The parts of a split name count as one option.
options as (
    select
        record_a,
        record_b,
        weight,
        record_a as seeker,
        unnest(sources_b) as source,
        record_b as option
    from weighed
    union all
    select
        record_a,
        record_b,
        weight,
        record_b as seeker,
        unnest(sources_a) as source,
        record_a as option
    from weighed
),

ranked_options as (
    select
        record_a,
        record_b,
        weight = max(weight) over (partition by seeker, source) as is_best,
        count(distinct regexp_replace(option, '^(name:.*)@.*', '\1')) over ties = 1 as is_alone
    from options
    window ties as (partition by seeker, source, weight)
),

choices as (
    select
        record_a,
        record_b,
        bool_and(is_best) as is_best,
        bool_and(is_alone) as is_alone
    from ranked_options
    group by all
)

select
    weighed.record_a,
    weighed.record_b,
    choices.is_alone and not weighed.is_within_a_sheet and case
        when weighed.likeness = 2
            then
                weighed.is_same_position and weighed.years_apart <= 3
                and (weighed.is_surname or not weighed.is_one_word)
        when weighed.years_apart > 12 then false
        when weighed.is_same_team then true
        else weighed.is_same_position and not (weighed.is_one_word and weighed.are_teams_known)
    end as is_proposed,
    weighed.weight < 3.5 as is_doubtful,
    false as is_strong,
    weighed.weight,
    concat(
        if(weighed.likeness = 3, 'the same name', 'alike names'),
        if(weighed.is_same_team, ' and a team in common', ' but no team in common'),
        if(choices.is_alone, '', '; another player fits as well')
    ) as evidence
from weighed
inner join choices on weighed.record_a = choices.record_a and weighed.record_b = choices.record_b
where choices.is_best and (choices.is_alone or weighed.likeness = 3)
