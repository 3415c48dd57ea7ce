-- Fisher's exact test of each value and event, with Bonferroni's allowance for the search.
with tests as (
    select
        *,
        list_sum(list_transform(
            generate_series(n_shown, least(n_kicks, all_shown)),
            lambda n: {{ chance_of_showing('n') }}
        )) as p_alone,
        -- A record too short to be clear, whatever it showed, is no part of the search.
        {{ chance_of_showing('least(n_kicks, all_shown)') }} <= {{ rarest_false_tell() }}
            as is_searched
    from {{ ref('int_cue_counts') }}
),

strongest as (
    select
        *,
        greatest(count_if(is_searched) over (partition by population), 1) as n_searched,
        if(tells_of = 'side', event, null) as shot_zone
    from tests
    qualify row_number() over (
        partition by player_id, cue, cue_value, tells_of
        order by p_alone asc, n_shown desc, event asc
    ) = 1
)

select
    strongest.population,
    strongest.player_id,
    players.player_name,
    strongest.cue,
    strongest.cue_value,
    strongest.shot_zone,
    strongest.n_kicks::integer as n_kicks,
    strongest.p_alone * strongest.n_searched <= {{ rarest_false_tell() }} as is_clear,
    strongest.tells_of,
    if(
        strongest.event = 'no_goal', strongest.n_kicks - strongest.n_shown, strongest.n_shown
    )::integer as n_shown,
    (strongest.all_kicks - strongest.n_kicks)::integer as n_other_kicks,
    if(
        strongest.event = 'no_goal',
        n_other_kicks - (strongest.all_shown - strongest.n_shown),
        strongest.all_shown - strongest.n_shown
    )::integer as n_other_shown,
    strongest.n_training_kicks::integer as n_training_kicks,
    least(strongest.p_alone * strongest.n_searched, 1) as p_value
from strongest
inner join {{ ref('players') }} as players on strongest.player_id = players.player_id
order by all
