{# A name as a list of words without case or accents. Digits are words of their own. #}
{% macro searchable_words(name) %}
regexp_extract_all({{ unaccented(name) }}, '[\pL\pM]+|\pN+')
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

-- The first word only narrows the search, so that the join need not try every player.
best_matches as (
    select distinct
        part,
        place,
        given,
        preferred_population,
        sought.words,
        coalesce(known.player_id, own_id) as candidate_id
    from sought
    left join player_name_words as known
        on
            sought.words[1] = known.word
            and list_has_all(string_split(known.plain_name, ' '), sought.words)
    qualify rank() over (
        partition by part, place
        order by
            known.population = preferred_population desc,
            len(string_split(known.plain_name, ' ')) = len(sought.words) desc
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
    from player_name_words as known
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
