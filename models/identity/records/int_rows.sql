-- A sheet with fewer rows cannot be judged alone.
{% set fewest_rows_of_a_log = 30 %}

with kicks as (
    select * from {{ ref('stg_kicks') }}
),

sheets as (
    select * from {{ ref('stg_sheets__sheets') }}
),

records as (
    select distinct
        source,
        population,
        role,
        source_player_id,
        player_name,
        team,
        record_id,
        name_key
    from {{ ref('int_record_mentions') }}
    where role in ('taker', 'keeper')
),

sources as (
    select
        kicks.source,
        -- Where sources hold the same kick, the first in this order speaks for it.
        row_number() over (
            order by
                min({{ provider_rank('kicks.provider') }}),
                count(kicks.match_date) > count(*) / 2 desc,
                count(kicks.source_taker_id) > 0 desc,
                count(*) desc,
                -- What a sheet holds, so that renaming it changes nothing.
                sum(hash(kicks.taker_name, kicks.keeper_name, kicks.outcome, kicks.shot_zone)),
                length(kicks.source),
                kicks.source
        ) as source_rank,
        hash(
            coalesce(min(sheets.folder), kicks.source), count(kicks.match_date) > 0,
            count(kicks.season) > 0, count(kicks.opponent) > 0, count(kicks.keeper_name) > 0
        ) as layout,
        -- Small sheets of one folder and layout are one log, and a busy week among many is too.
        if(
            count(*) < {{ fewest_rows_of_a_log }} or (
                count(*) over alike >= 5
                and median(count(*)) over alike between count(*) / 20 and {{ fewest_rows_of_a_log }}
            ),
            layout, hash(kicks.source)
        ) as log,
        min(kicks.provider) != 'sheets' as is_feed,
        is_feed or count(*) filter (where kicks.kick_type = 'in_play')
        >= {{ fewest_rows_of_a_log }} as lists_both_kinds
    from kicks
    left join sheets on kicks.source = sheets.source
    group by kicks.source
    window alike as (partition by layout)
),

described as (
    select
        row_number() over (order by sources.source_rank, kicks.source_file, kicks.source_row)
            as node,
        sources.* exclude (sources.layout),
        kicks.source_file,
        kicks.source_row,
        kicks.source_match_id,
        kicks.kick_number,
        kicks.population,
        kicks.match_date,
        lower(kicks.competition) as competition,
        kicks.season_year,
        case
            -- Up to August, a date may belong to a season that began the year before.
            when kicks.season is null and month(kicks.match_date) <= 8
                then [kicks.season_year, kicks.season_year - 1]
            when kicks.season_year is not null then [kicks.season_year]
        end as season_years,
        coalesce(year(kicks.match_date), try_cast(kicks.season as integer)) as calendar_year,
        kicks.kick_type,
        kicks.is_kick_type_assumed and kicks.minute is null as is_kind_unknown,
        kicks.outcome,
        kicks.outcome = 'goal' as is_goal,
        if(kicks.kick_type = 'in_play', kicks.minute, null) as minute,
        kicks.team,
        kicks.opponent,
        takers.record_id as taker_record,
        keepers.record_id as keeper_record,
        takers.name_key as taker_key,
        keepers.name_key as keeper_key,
        kicks.foot,
        kicks.shot_zone,
        kicks.dive_zone,
        kicks.x_m,
        -- One source's rows on one match, or on two teams' meetings in a season.
        case
            when kicks.kick_type = 'training' then null
            when kicks.source_match_id is not null
                then hash(kicks.source, kicks.population, kicks.source_match_id)
            when kicks.match_date is not null
                then hash(
                    kicks.source, kicks.population, kicks.match_date,
                    coalesce(kicks.team, kicks.opponent, keepers.record_id, takers.record_id)
                )
            when kicks.season || kicks.team || kicks.opponent is not null
                then hash(
                    kicks.source, kicks.population, kicks.competition, kicks.season,
                    list_sort([kicks.team, kicks.opponent])
                )
        end as account
    from kicks
    inner join sources on kicks.source = sources.source
    {% for role, team in [('taker', 'team'), ('keeper', 'opponent')] %}
        left join records as {{ role }}s
            on
                {{ role }}s.role = '{{ role }}'
                and kicks.source = {{ role }}s.source
                and kicks.population = {{ role }}s.population
                and kicks.source_{{ role }}_id is not distinct from {{ role }}s.source_player_id
                and kicks.{{ role }}_name is not distinct from {{ role }}s.player_name
                and kicks.{{ team }} is not distinct from {{ role }}s.team
    {% endfor %}
),

accounts as (
    select
        account,
        log,
        count(*) filter (where kick_type = 'in_play') as n_in_play,
        count(distinct taker_record) filter (where kick_type = 'in_play') as n_takers,
        -- Too many kicks for a match: a drill, or a label such as "League".
        count(*) > 60 or n_in_play > greatest(6, 1.5 * n_takers) as is_no_match,
        -- Four takers in one match are a shootout, whether or not the sheet says so.
        bool_or(bool_or(is_kind_unknown) and n_takers >= 4 and not is_no_match)
            over (partition by log) as has_unmarked_shootouts
    from described
    where account is not null
    group by account, log
)

select
    described.* replace (if(accounts.is_no_match, null, described.account) as account),
    accounts.has_unmarked_shootouts is not false as may_hold_shootouts
from described
left join accounts on described.account = accounts.account
