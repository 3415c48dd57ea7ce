with mentions as (
    select * from {{ ref('int_player_mentions') }}
),

-- Teams are compared within a sheet, since another may spell the same team differently.
spells as (
    select
        source,
        population,
        name_key,
        team_key,
        bool_or(team_country is not null) as is_country,
        bool_and(not regexp_matches(player_name, '[ ,\d]')) as is_one_word,
        list_sort(list_distinct(list(season_year))) as years,
        list_distinct(list(coalesce(competition, ''))) as competitions,
        sum(sum(n_in_goal)) over same_team as n_kept,
        sum(sum(n_outfield)) over same_team as n_played,
        if(bool_and(role = 'squad'), null, {{ is_keeper('null', 'n_kept', 'n_played') }})
            as is_keeper
    from mentions
    -- A sheet that numbers its namesakes, as in "Müller4, Gerd", has already told them apart.
    where
        source_player_id is null and team_key is not null
        and not regexp_matches(player_name, '\pL\d+,')
    group by source, population, name_key, team_key
    window same_team as (partition by population, name_key, team_key)
),

spell_years as (
    select
        *,
        unnest(years) as year
    from spells
),

seasons as (
    select
        source,
        population,
        name_key,
        -- Keepers do not count towards a split: real tables often put one in the wrong goal.
        count(*) filter (where not is_keeper) as n_teams,
        count(*) as n_teams_in_any_role
    from spell_years
    group by source, population, name_key, year
),

-- A move or a loan explains two clubs in a season, but hardly in the middle of a spell at one.
interlopers as (
    select distinct
        own.population,
        own.name_key
    from spells as own
    inner join spell_years as other
        on
            own.source = other.source and own.population = other.population
            and own.name_key = other.name_key
    where
        not (own.is_country or other.is_country)
        and (own.is_one_word or not (own.is_keeper or other.is_keeper))
        -- In his own competition, it is likelier that a row has its two teams crossed.
        and not list_has_any(own.competitions, other.competitions)
        -- Nor is it his club's second team.
        and not list_has_any(string_split(own.team_key, '-'), string_split(other.team_key, '-'))
        -- Players do go away and come back, so for a full name the spell must be unbroken.
        and list_has_any(own.years[2:-2], [other.year])
        and (own.is_one_word or list_has_all(own.years, [other.year - 1, other.year + 1]))
),

ids as (
    select
        population,
        name_key,
        source,
        min(birth_year) as birth_year,
        max(earliest_birth_year) as earliest_birth_year
    from mentions
    where source_player_id is not null and role != 'keeper'
    group by population, name_key, source, source_player_id
),

known_pairs as (
    select
        population,
        name_key
    from ids
    group by population, name_key
    having count(*) > count(distinct source) or max(earliest_birth_year) > min(birth_year)
),

careers as (
    select
        population,
        name_key,
        count(distinct team_key) as n_teams,
        bool_and(is_one_word) as is_one_word,
        -- A few keepers are their club's regular taker.
        bool_or(is_keeper) and not bool_and(is_keeper) and max(least(n_kept, n_played)) < 2
            as has_both_roles,
        list_sort(list_distinct(flatten(list(years)))) as seasons
    from spells
    group by population, name_key
    having n_teams > 1
),

busiest as (
    select
        population,
        name_key,
        max(n_teams) as n_at_once,
        max(n_teams_in_any_role) as n_in_any_role
    from seasons
    group by all
),

judged as (
    select
        careers.population,
        careers.name_key,
        known_pairs.name_key is not null as has_two_ids,
        list_max(list_transform(
            list_zip(careers.seasons[2:], careers.seasons),
            lambda pair: pair[1] - pair[2]  -- noqa: RF02
        )) as longest_gap,
        case
            -- A transfer and a national side explain three teams in a season.
            when busiest.n_at_once > 3 - (careers.is_one_word and careers.n_teams >= 7)::integer
                then format('{} teams in one season', busiest.n_at_once)
            when careers.has_both_roles then 'a keeper at one team and outfield at another'
            when interlopers.name_key is not null then 'two clubs at the same time'
            when has_two_ids then 'the ids show two players of this name'
            when careers.seasons[-1] - careers.seasons[1] > 25 or longest_gap > 12
                then 'appearances too many years apart'
        end as split_by,
        case
            when busiest.n_in_any_role > 3
                then format('{} teams in one season', busiest.n_in_any_role)
            when careers.is_one_word and careers.n_teams >= 6
                then format('a one-word name with {} teams', careers.n_teams)
        end as doubted_for
    from careers
    {% for sign in ['busiest', 'interlopers', 'known_pairs'] %}
        left join {{ sign }}
            on careers.population = {{ sign }}.population and careers.name_key = {{ sign }}.name_key
    {% endfor %}
)

select
    population,
    name_key,
    split_by is not null as is_split,
    has_two_ids,
    coalesce(split_by, doubted_for) as evidence
from judged
where evidence is not null
