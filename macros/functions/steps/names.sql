{# A name as a list of words without case or accents. Digits are words of their own. #}
{% macro searchable_words(name) %}
regexp_extract_all(
    regexp_replace({{ unaccented(name) }}, '\bjn?r\b', 'junior', 'g'), '[\pL\pM]+|\pN+'
)
{% endmacro %}


{# The two halves of `Name@Team`, and any closing ?, as a struct. All are '' without an @. #}
{% macro name_and_team(text) %}
regexp_extract({{ text }}, '^(.*[^ ]) *@ *([^@]*?) *(\??)$', ['who', 'team_text', 'doubt'])
{% endmacro %}


{% macro player_label(player) %}
concat(
    {{ player }}.player_name, ' (',
    concat_ws(
        ', ',
        {{ player }}.last_team,
        nullif({{ player }}.first_year, {{ player }}.last_year) || '-' || {{ player }}.last_year,
        case when {{ player }}.first_year = {{ player }}.last_year then {{ player }}.last_year end,
        {{ player }}.population
    ),
    '; id ', {{ player }}.player_id, ')'
)
{% endmacro %}


{# Yields `sought`: each row of `named` as an id or as words, and the team that it came with. #}
{% macro sought_names() %}
ids as (
    select p.player_id as id, p.player_id from {{ ref("players") }} as p
    union all
    select former.alias_id, former.player_id from {{ ref("player_aliases") }} as former
),

-- An id or a name may itself hold an @.
halves as (
    select
        named.*,
        {{ name_and_team("named.given") }} as half,
        half['who'] != ''
        and not starts_with(named.given, 'new:')
        and named.given not in (
            select own.text from (
                select ids.id as text from ids union all select p.player_name from {{ ref("players") }} as p
            ) as own
            where contains(own.text, '@')
        ) as has_team
    from named
),

sought as (
    select distinct
        part,
        place,
        given,
        preferred_population,
        case when has_team then half.who else given end as who,
        case when has_team then half.team_text end as team_text,
        has_team and half.doubt = '' as needs_team,
        ids.player_id as own_id,
        case
            when own_id is null and not starts_with(given, 'new:')
                then {{ searchable_words("who") }}
        end as words
    from halves left join ids on case when has_team then half.who else given end = ids.id
)
{% endmacro %}


{#
  Yields `fitting`: the players that each row of `sought` could mean, and how well each fits.

    1  his whole name, in any word order
    2  words of the name he goes by, other than the first alone: a surname
    3  his first name
    4  words of a fuller name than he goes by
    5  with initials or a short first name: "B. Fernandes", "Vini Jr", "KDB"
#}
{% macro fitting_players() %}
-- One whole word narrows the search, so that the join need not try every player.
spellings as (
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
    from sought
    inner join {{ ref("player_name_words") }} as known
        on coalesce([w for w in sought.words if len(w) > 1][-1], sought.words[1]) = known.word
    -- Thousands may share that word, and this is far cheaper than the lists above.
    where contains(known.plain_name, sought.words[1])
        and contains(known.plain_name, coalesce(sought.words[2], ''))
),

fitting as (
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
    select part, place, own_id, 1, 1 from sought where own_id is not null
)
{% endmacro %}


{# Yields `suggestions`: the three closest spellings of each name that fits nobody. #}
{% macro suggested_names() %}
similar_words as (
    select
        unknown.given,
        unknown.team_text,
        known.player_id,
        max(known.prominence) as prominence,
        max(jaro_winkler_similarity(unknown.word, known.word)) as likeness
    from {{ ref("player_name_words") }} as known
    inner join (
        select given, team_text, unnest(words) as word from matched where n_candidates = 0
    ) as unknown on jaro_winkler_similarity(unknown.word, known.word) > 0.8
    where known.kind != 'initials'
    group by unknown.given, unknown.team_text, unknown.word, known.player_id
),

-- Being at the team, or well known, makes up for a letter or two.
closest as (
    select
        alike.given,
        alike.player_id,
        sum(likeness) + ln(max(prominence)) / 50 + count(members.player_id) / 10 as closeness
    from similar_words as alike
    left join members using (team_text, player_id)
    group by alike.given, alike.player_id
    qualify
        row_number() over (partition by alike.given order by closeness desc, alike.player_id) <= 3
),

suggestions as (
    select given, list({{ player_label("p") }} order by closeness desc, p.player_id) as labels
    from closest inner join {{ ref("players") }} as p on closest.player_id = p.player_id
    group by given
)
{% endmacro %}
