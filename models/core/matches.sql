with kicks as (
    select * from {{ ref('kicks') }}
    where match_id is not null
),

holders as (
    select
        kicks.match_id,
        string_agg(distinct records.source, ', ' order by records.source) as sources
    from kicks
    inner join {{ ref('int_kick_records') }} as records on kicks.kick_id = records.kick_id
    group by kicks.match_id
),

described as (
    select
        match_id,
        {% for field in ['population', 'match_date', 'competition', 'season', 'season_year'] %}
            arg_min({{ field }}, (kick_number, kick_id)) as {{ field }},
        {% endfor %}
        list_sort(list_distinct(list(team) || list(opponent))) as teams,
        count(kick_number)::integer as n_kicks,
        bool_or(kick_type = 'shootout') as has_shootout,
        bool_or(is_youth) as is_youth
    from kicks
    group by match_id
)

select
    described.match_id,
    described.population,
    described.match_date,
    described.competition,
    described.season,
    described.season_year,
    described.teams[1] as team_a,
    described.teams[2] as team_b,
    described.n_kicks,
    described.has_shootout,
    holders.sources,
    described.is_youth
from described
inner join holders on described.match_id = holders.match_id
order by described.match_date, described.match_id
