{# A name as a list of words without case or accents. Digits are words of their own. #}
{% macro searchable_words(name) %}
regexp_extract_all({{ unaccented(name) }}, '[\pL\pM]+|\pN+')
{% endmacro %}


{# Every name that a player is on record under. #}
{% macro spellings() %}
(
    select p.population, p.player_id, p.player_name as spelling from players as p
    union all
    select former.population, former.player_id, former.alias_name from player_aliases as former
)
{% endmacro %}


{% macro player_label(player) %}
concat(
    {{ player }}.player_name, ' (',
    concat_ws(', ', {{ player }}.last_team, {{ player }}.last_season, {{ player }}.population),
    '; id ', {{ player }}.player_id, ')'
)
{% endmacro %}


{#
  Yields `matched`: each row of `named` with the players it could mean. The first of these to match
  wins: an id or a former id, a whole name in any word order, some of a name's words.
#}
{% macro matched_names() %}
sought as (
    select
        named.*,
        p.player_id as own_id,
        case
            when own_id is null and not starts_with(named.given, 'new:')
                then {{ searchable_words("named.given") }}
        end as words
    from named
    left join player_aliases as former on named.given = former.alias_id
    left join players as p on coalesce(former.player_id, named.given) = p.player_id
),

player_words as (
    select spelt.* exclude (words), len(words) as n_words, unnest(words) as word
    from (
        select s.*, {{ searchable_words("s.spelling") }} as words
        from {{ spellings() }} as s
        where exists (select 1 from sought where len(sought.words) > 0)
    ) as spelt
),

-- The NULL among the words keeps a row for a name that nobody shares.
best_matches as (
    select distinct
        part,
        place,
        given,
        preferred_population,
        words,
        case
            when count(distinct known.word) = list_unique(words) then known.player_id
            else own_id
        end as candidate_id
    from (select *, unnest(list_concat(words, [null])) as word from sought) as split
    left join player_words as known on split.word = known.word
    group by
        part, place, given, preferred_population, words, own_id,
        known.player_id, known.population, known.spelling, known.n_words
    qualify rank() over (
        partition by part, place
        order by
            candidate_id is not null desc,
            known.population = preferred_population desc,
            known.n_words = len(words) desc
    ) = 1
),

matched as (
    select
        best_matches.* exclude (candidate_id),
        count(p.player_id) as n_candidates,
        min(p.player_id) as player_id,
        list({{ player_label("p") }} order by p.last_season desc, p.player_id) as labels
    from best_matches left join players as p on best_matches.candidate_id = p.player_id
    group by all
)
{% endmacro %}


{# Yields `suggestions`: the three closest spellings of each name that matched nobody. #}
{% macro suggested_names() %}
similar_words as (
    select
        unknown.given,
        known.player_id,
        max(jaro_winkler_similarity(unknown.word, known.word)) as likeness
    from player_words as known
    inner join (select given, unnest(words) as word from matched where n_candidates = 0) as unknown
        on jaro_winkler_similarity(unknown.word, known.word) > 0.8
    group by unknown.given, unknown.word, known.player_id
),

suggestions as (
    select
        alike.given,
        list({{ player_label("p") }} order by alike.likeness desc, p.player_id) as labels
    from (
        select given, player_id, sum(likeness) as likeness
        from similar_words
        group by given, player_id
        qualify row_number() over (partition by given order by sum(likeness) desc, player_id) <= 3
    ) as alike
    inner join players as p on alike.player_id = p.player_id
    group by alike.given
)
{% endmacro %}
