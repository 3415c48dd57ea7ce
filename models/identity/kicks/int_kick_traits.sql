with kicks as (
    select * from {{ ref('stg_kicks') }}
),

records as (
    select distinct
        source,
        population,
        role,
        source_player_id,
        player_name,
        team,
        record_id
    from {{ ref('int_record_mentions') }}
    where role != 'on_pitch'
),

teams as (
    select
        team,
        {{ team_words('team') }} as words
    from (select distinct unnest([kicks.team, kicks.opponent]) as team from kicks) as named
),

-- Where sources hold the same kick, the first in this order speaks for it.
sources as (
    select
        source,
        row_number() over (
            order by
                min({{ provider_rank('provider') }}),
                count(match_date) > count(*) / 2 desc,
                count(source_taker_id) > 0 desc,
                count(*) desc,
                length(source),
                source
        ) as source_rank
    from kicks
    group by source
)

select
    row_number() over (order by sources.source_rank, kicks.source_file, kicks.source_row) as node,
    kicks.source,
    kicks.source_file,
    kicks.source_row,
    kicks.source || ':' || kicks.source_match_id as source_match,
    kicks.population,
    kicks.match_date,
    lower(kicks.competition) as competition_key,
    case
        -- Up to August, a date may belong to a season that began the year before.
        when kicks.season is null and month(kicks.match_date) <= 8
            then [kicks.season_year, kicks.season_year - 1]
        when kicks.season_year is not null then [kicks.season_year]
    end as season_years,
    if(kicks.is_kick_type_assumed, null, kicks.kick_type) as stated_kick_type,
    kicks.outcome,
    case
        when kicks.kick_type != 'shootout' then kicks.minute
        -- The place in the team's own order, which holds however a source interleaves the teams.
        when kicks.source_match_id is not null and kicks.team is not null
            then 1000 + 10 * row_number() over (
                partition by kicks.source, kicks.source_match_id, kicks.kick_type, kicks.team
                order by kicks.kick_number
            )
    end as moment,
    takers.record_id as taker_record,
    keepers.record_id as keeper_record,
    teams.words as team_words,
    opponents.words as opponent_words,
    hash(
        kicks.population, kicks.match_date, kicks.competition, kicks.season, kicks.kick_type,
        kicks.team, kicks.opponent, kicks.taker_name, kicks.keeper_name, kicks.outcome,
        kicks.foot, kicks.shot_zone, kicks.dive_zone, kicks.minute, kicks.x_m, kicks.z_m
    ) as content
from kicks
inner join sources on kicks.source = sources.source
left join teams on kicks.team = teams.team
left join teams as opponents on kicks.opponent = opponents.team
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
