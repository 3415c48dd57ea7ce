with kicks as (
    select * from {{ ref('stg_kicks') }}
),

mentions as (
    select
        role,
        mention,
        unnest(kicks) as kick
    from {{ ref('int_player_mentions') }}
)

select
    row_number() over (order by sources.source_rank, kicks.source_file, kicks.source_row) as node,
    sources.source_rank,
    kicks.* exclude (kicks.team, kicks.opponent) replace (
        if(kicks.kick_type = 'in_play', kicks.minute, null) as minute
    ),
    kicks.team as team_spelling,
    kicks.opponent as opponent_spelling,
    concat_ws(
        ' ',
        -- A date up to May is in a season that began the year before. Up to August it may be.
        if(kicks.season is null and month(kicks.match_date) <= 5, null, kicks.season_year),
        if(kicks.season is null and month(kicks.match_date) <= 8, kicks.season_year - 1, null),
        'in' || coalesce(year(kicks.match_date), try_cast(kicks.season as integer))
    ) as seasons,
    kicks.is_kick_type_assumed and kicks.minute is null as is_kind_unknown,
    {{ is_goal('kicks.outcome') }} as is_goal,
    takers.mention as taker_mention,
    keepers.mention as keeper_mention
from kicks
inner join {{ ref('int_sources') }} as sources on kicks.source = sources.source
{% for role in ['taker', 'keeper'] %}
    left join mentions as {{ role }}s
        on
            {{ role }}s.role = '{{ role }}'
            and kicks.source_file = {{ role }}s.kick.file
            and kicks.source_row = {{ role }}s.kick.row
{% endfor %}
