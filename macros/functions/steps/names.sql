{# No function takes as many names. Knowing that, DuckDB looks them up, and reads no table whole. #}
{% macro few_names() %}limit 200{% endmacro %}


{% macro name_steps() %}
create or replace macro steps.label_of(player) as concat(
    player.player_name, ' (',
    concat_ws(
        ', ',
        player.last_team,
        nullif(player.first_year, player.last_year) || '-' || player.last_year,
        case when player.first_year = player.last_year then player.last_year end,
        player.population
    ),
    '; id ', player.player_id, ')'
);

-- Each name in `parts`, a list of (part, givens), as an id or as words, and with the reading of any
-- team that it came with.
create or replace macro steps.sought(parts, preferred) as table
with named as (
    select part, generate_subscripts(givens, 1) as place, trim(unnest(givens)) as given
    from (select unnest(parts, recursive := true))
    {{ few_names() }}
),

-- An id or a name may itself hold an @.
halves as (
    select
        named.*,
        regexp_extract(given, '^(.*[^ ]) *@ *([^@]*?) *(\??)$', ['who', 'team_text', 'doubt']) as half,
        half['who'] != ''
        and not starts_with(named.given, 'new:')
        and named.given not in (
            select unnest([player_id, player_name]) from {{ ref("players") }}
            where contains(player_id, '@') or contains(player_name, '@')
            union all
            select alias_id from {{ ref("player_aliases") }} where contains(alias_id, '@')
        ) as has_team
    from named
),

typed as materialized (
    select distinct
        part,
        place,
        given,
        preferred as preferred_population,
        who,
        case when has_team then half.team_text end as team_text,
        has_team and half.doubt = '' as needs_team,
        coalesce(p.player_id, former.player_id) as own_id,
        case
            when own_id is null and not starts_with(given, 'new:')
                then {{ searchable_words("who") }}
        end as words,
        coalesce([word for word in words if len(word) > 1][-1], words[1]) as key_word
    from (select *, case when has_team then half.who else given end as who from halves)
    left join {{ ref("players") }} as p on who = p.player_id
    left join {{ ref("player_aliases") }} as former on who = former.alias_id
)

select * from typed
left join steps.teams((select list(team_text) from typed), preferred) using (team_text)
{{ few_names() }};

{#
  The players that each name could mean, from the lookup that the build makes, and how well each fits.

    1  his whole name, in any word order
    2  words of the name he goes by, other than the first alone: a surname
    3  his first name
    4  words of a fuller name than he goes by
    5  with initials or a short first name: "B. Fernandes", "Vini Jr", "KDB"
#}
create or replace macro steps.fitting(name_rows) as table
-- One whole word narrows the search, so that the join need not try every player.
with spellings as (
    select
        part,
        place,
        known.player_id,
        known.kind,
        known.prominence,
        who = upper(who) as is_in_capitals,
        sought.words,
        string_split(known.plain_name, ' ') as own_words,
        [word for word in sought.words if not list_contains(own_words, word)] as unmet,
        [word for word in own_words if not list_contains(sought.words, word)] as unsaid
    from query_table(name_rows) as sought
    inner join {{ ref("player_name_words") }} as known on sought.key_word = known.word
    -- Thousands may share that word, and this is far cheaper than the lists above.
    where contains(known.plain_name, sought.words[1])
        and contains(known.plain_name, coalesce(sought.words[2], ''))
)

select
    part,
    place,
    player_id,
    max(prominence) as prominence,
    min(case
        when kind = 'initials' then case when is_in_capitals and unmet = [] then 5 end
        -- "André André" is not every André.
        when len(words) - len(unmet) > len(own_words) - len(unsaid) then null
        when unmet != [] then case when list_bool_and([
            coalesce(
                regexp_matches(unmet[i], '^\pL')
                and starts_with(unsaid[i], unmet[i])
                and (len(unmet[i]) = 1 or unsaid[i] = own_words[1])
                and (len(unmet[i]) = 1 or len(unsaid[i]) > len(unmet[i]) + 1),
                false
            ) for i in range(1, len(unmet) + 1)
        ]) then 5 end
        when len(words) = len(own_words) then 1
        when kind = 'fuller' then 4
        when words = own_words[:1] then 3
        else 2
    end) as fit_rank
from spellings
group by part, place, player_id
having fit_rank is not null
union all
select part, place, own_id, 1, 1 from query_table(name_rows) where own_id is not null;

-- The words on record that are nearly a word of each name, and whether their player is with its team.
create or replace macro steps.similar_words(name_rows) as table
select
    typed.*,
    known.word as known_word,
    known.player_id,
    known.prominence,
    jaro_winkler_similarity(typed.word, known.word) as likeness,
    members.player_id is not null as is_member
from (
    select part, place, len(words) as n_words, unnest(words) as word from query_table(name_rows)
) as typed
inner join {{ ref("player_name_words") }} as known on jaro_winkler_similarity(typed.word, known.word) > 0.8
left join {{ members_of("query_table(name_rows)") }} as members
    on typed.part = members.part and typed.place = members.place and known.player_id = members.player_id
where known.kind != 'initials'
{% endmacro %}
