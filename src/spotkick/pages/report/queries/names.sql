-- The teams or competitions, the most kicked first. `leaderboard` cannot tell apart those of one
-- spelling, such as "Empoli" and "FC Empoli", and counts all that are `alike`.
with spellings as (
    select 'team' as kind, population, team as name, plain_name from team_spellings
    union all
    select 'competition', population, competition, plain_name from competition_spellings
),

wanted as (from spellings where kind = $kind and population = $population),

own as (
    select
        name,
        arg_min(plain_name, (levenshtein(plain_name, lower(strip_accents(name))), plain_name))
            as plain_name,
        string_agg(plain_name, ' ' order by plain_name)
            filter (where not contains(lower(strip_accents(name)), plain_name)) as aliases
    from wanted
    group by name
),

uses as (
    select unnest(if($kind = 'team', [team, opponent], [competition])) as name
    from distinct_kicks
    where population = $population and is_counted
),

sizes as (select name, count(*) as n_kicks from uses group by name)

select
    own.name,
    own.aliases,
    coalesce(sizes.n_kicks, 0) as n_kicks,
    list(wanted.name order by wanted.name) filter (where wanted.name != own.name) as alike
from own
inner join wanted using (plain_name)
left join sizes on own.name = sizes.name
group by all
order by n_kicks desc, own.name
