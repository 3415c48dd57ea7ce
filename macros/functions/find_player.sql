{#
  Every player whose name contains each word of the search, or whose id or former id it is,
  likeliest first. With a team, only those on record with it.
#}
{% macro find_player_function() %}
{% call function_head("find_player", {
    "search": "varchar", "population := null": "varchar", "team := null": "varchar"
}) %}
    when coalesce(len({{ searchable_words("asked.search") }}), 0) = 0 and asked.team is null
        then error('find_player needs a name, part of a name, an id or a team to look for')
{% endcall %}

scope as materialized (from steps.population({{ the("asked.population") }}, null)),

looked_for as (
    select concat(coalesce(nullif(trim(asked.search), ''), '*'), '@' || replace(asked.team, '@', ' '))
        as text
    from asked
),

checked as materialized (
    select * from scope, steps.sought(
        [{'part': 'search', 'givens': [{{ the("looked_for.text") }}]}], {{ the("asked.population") }}
    )
    where case when needs_team and team_problem is not null then error(team_problem) else true end
),

hits as (
    select
        known.player_id,
        max(known.prominence) as prominence,
        bool_or(list_has_all(string_split(known.plain_name, ' '), words)) as has_whole_words,
        bool_or(known.plain_name = array_to_string(words, ' ')) as is_whole_name
    from {{ ref("player_name_words") }} as known cross join checked
    where
        words = []
        or known.kind = 'initials' and known.word = lower(who) and who = upper(who)
        or known.kind != 'initials'
        and contains(known.word, words[1])
        and list_bool_and([contains(known.plain_name, piece) for piece in words])
    group by known.player_id
    union all
    select own_id, null, null, null from checked where own_id is not null
),

found as materialized (
    select p.*, prominence, has_whole_words, is_whole_name, members.is_present
    from hits as hit
    inner join {{ ref("players") }} as p on hit.player_id = p.player_id
    left join {{ members_of("checked") }} as members on hit.player_id = members.player_id
    cross join checked
    where
        (preferred_population is null or p.population = checked.population)
        and (members.player_id is not null or not needs_team)
)

select
    found.player_id,
    found.player_name,
    found.population,
    found.last_team,
    found.last_season,
    found.is_keeper,
    found.foot,
    records.kicks_taken,
    records.kicks_faced,
    found.identity_doubt,
    found.position,
    found.first_year,
    found.last_year,
    found.is_present as is_in_squad
from found
inner join steps.records((select list(f.player_id) from found as f)) as records using (player_id)
order by
    has_whole_words desc,
    is_present desc nulls last,
    -- Among team-mates, "Gabriel" is the one who goes by it.
    coalesce(is_present and is_whole_name, false) desc,
    prominence desc,
    found.player_id
{% endmacro %}
