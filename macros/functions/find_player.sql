{# Every player whose name holds each word of the search, or whose id or former id it is. #}
{% macro find_player_function() %}
create or replace macro find_player(search, population := null) as table
with
{% call checked_arguments({"search": "varchar", "population": "varchar"}) %}
    when coalesce(len({{ searchable_words("arguments.search") }}), 0) = 0
        then error('find_player needs a name, part of a name or an id to look for')
{% endcall %},

{{ population_in_scope() }},

sought as (
    select
        {{ searchable_words("asked.search") }} as words,
        coalesce(former.player_id, asked.search) as player_id,
        case when asked.population is not null then scope.population end as population
    from asked
    cross join scope
    left join player_aliases as former on asked.search = former.alias_id
),

hits as (
    select known.player_id
    from player_name_words as known cross join sought
    where
        contains(known.word, sought.words[1])
        and list_bool_and([contains(known.plain_name, part) for part in sought.words])
    union all
    select sought.player_id from sought
),

found as (
    select p.* from players as p cross join sought
    where
        p.player_id in (select hits.player_id from hits)
        and coalesce(p.population = sought.population, true)
),

{{ kick_records("found") }}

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
    found.identity_doubt
from found inner join records using (player_id)
order by records.kicks_taken + records.kicks_faced desc, found.player_id
{% endmacro %}
