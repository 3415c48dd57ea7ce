{#
  Each row of `steps.sought` with its candidates, likeliest first, and the `player_id` of the one who
  is plainly meant, if any. docs/functions.md gives the rules in words.
#}
{% macro namesake_step() %}
create or replace macro steps.look_up(parts, preferred) as table
with sought as materialized (from steps.sought(parts, preferred)),

candidates as (
    select
        part,
        place,
        fitting.player_id,
        fit_rank,
        fit_rank = 1 and len(sought.words) > 1 as is_full_name,
        p.population as own_population,
        steps.label_of(p) as label,
        needs_team,
        preferred_population,
        prominence,
        prominence * case when fit_rank > 2 then 0.2 else 1 end as weight,
        members.team_name,
        coalesce(members.is_present, false) as is_present,
        max(case when members.is_present and fit_rank = 3 then prominence else 0 end)
            over (partition by part, place, p.population) as first_names_prominence
    from steps.fitting('sought') as fitting
    inner join sought using (part, place)
    inner join {{ ref("players") }} as p using (player_id)
    left join {{ members_of("sought") }} as members using (part, place, player_id)
),

-- A former player's surname holds its own against a lesser player's first name, and no more.
nearest as (
    select
        *,
        case
            when team_name is null then 4
            when is_present and fit_rank <= 2 then 1
            when is_present or fit_rank <= 2 and prominence > first_names_prominence then 2
            when needs_team or fit_rank <= 2 then 3
            else 4
        end as standing
    from candidates
    qualify
        rank() over (
            partition by part, place
            order by own_population = preferred_population desc, standing = 4
        ) = 1
        and rank() over (partition by part, place, own_population order by standing) = 1
),

-- All the players of a call are of one population: the one in which most names fit well.
supported as (
    select *, count(distinct (part, place)) filter (where fits_well) over own as n_names
    from (
        select
            *,
            bool_or(fit_rank <= 2) over (partition by part, place, own_population)
            or not bool_or(fit_rank <= 2) over (partition by part, place) as fits_well
        from nearest
    )
    window own as (partition by own_population)
),

in_population as (
    select *, count(*) over (partition by part, place, own_population) = 1 as is_sole
    from supported
    qualify n_names >= max(n_names) filter (where fits_well) over (partition by part, place)
),

-- In a list with "Jacob Murphy", "Murphy" is his team-mate.
contenders as (
    select * from (
        select
            *,
            is_present and not is_sole
            and bool_or(is_sole) over (partition by part, player_id) as is_named_apart
        from in_population
    )
    qualify rank() over (partition by part, place, own_population order by is_named_apart) = 1
),

verdicts as (
    select
        *,
        fit_rank = min(fit_rank) over name as fits_best,
        sum(weight) over name - weight as other_weight,
        sum(weight) over (partition by part, place, fit_rank) - weight as peer_weight,
        list_reverse_sort(list(weight) over name)[2] as runner_up_weight,
        case
            when count(*) over name = 1 then true
            -- Either of two team-mates may play tomorrow, however little is on record for him.
            when bool_or(is_present) over name then is_full_name and peer_weight < 1e-9
            when weight >= greatest({{ far_likelier() }} * runner_up_weight, other_weight)
                then fits_best or fit_rank = 2 and not bool_or(is_full_name) over name
            else
                fits_best
                and weight >= {{ far_likelier() }} * peer_weight
                and other_weight < {{ far_likelier() }} * weight
        end as is_meant
    from contenders
    window name as (partition by part, place)
)

select
    sought.*,
    coalesce(found.n_candidates, 0) as n_candidates,
    found.* exclude (part, place, n_candidates)
from sought
left join (
    select
        part,
        place,
        count(*) as n_candidates,
        min(standing) < 4 as is_at_team,
        bool_or(is_full_name) as is_full_name,
        list(
            label order by is_meant desc, fit_rank = 4, is_present desc, weight desc, player_id
        ) as labels,
        any_value(player_id) filter (where is_meant) as player_id,
        any_value(team_name) filter (where is_meant) as team_name,
        bool_or(is_present and is_meant) as is_present
    from verdicts
    group by part, place
) as found using (part, place)
{{ few_names() }}
{% endmacro %}
