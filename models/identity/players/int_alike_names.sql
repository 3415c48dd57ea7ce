-- A key that more records share says nothing, and pairing them all would be quadratic.
{% set most_records_a_name = 200 %}
{% set most_records_a_word = 12 %}

with records as (
    select * from {{ ref('int_player_records') }}
    -- One source with ids leaves nothing to link.
    qualify min(sources) over () < max(sources) over () or bool_or(source_player_id is null) over ()
),

wordings as (
    select
        record_id,
        population,
        team_keys,
        unnest(wordings) as words
    from records
),

name_words as (
    select
        record_id,
        population,
        unnest(words) as word,
        list_distinct(flatten(list_transform(team_keys, lambda team: string_split(team, '-'))))
            as team_words
    from wordings
),

keys as (
    select
        record_id,
        hash(population, unnest(name_keys)) as key,
        {{ most_records_a_name }} as most_records
    from records
    union
    select
        record_id,
        hash(population, list_sort(words)) as key,
        {{ most_records_a_name }} as most_records
    from wordings
    union
    select
        record_id,
        hash(population, word, unnest(team_words)) as key,
        {{ most_records_a_word }} as most_records
    from name_words
),

telling_keys as (
    select * from keys
    qualify count(*) over (partition by key) between 2 and most_records
),

candidates as (
    select distinct
        a.record_id as record_a,
        b.record_id as record_b
    from telling_keys as a
    inner join telling_keys as b on a.key = b.key and a.record_id < b.record_id
),

alike as (
    select
        candidates.*,
        a,  -- noqa: RF02
        b,  -- noqa: RF02
        {{ name_likeness('a', 'b', allow_slips=false) }} as likeness
    from candidates
    inner join records as a on candidates.record_a = a.record_id
    inner join records as b on candidates.record_b = b.record_id
    where
        -- A source's own ids, the parts of a split name and numbered namesakes are already apart.
        (a.sources != b.sources or a.source_player_id is null or b.source_player_id is null)
        and (a.sources != b.sources or not a.is_team_part or not b.is_team_part)
        and (a.sources != b.sources or a.wordings != b.wordings or a.name_keys = b.name_keys)
        and likeness >= 2
)

select
    record_a,
    record_b,
    likeness,
    a.sources as sources_a,
    b.sources as sources_b,
    a.source_player_id is null and b.source_player_id is null
    and list_has_any(a.sources, b.sources)
    and not (a.is_team_part and b.is_team_part) as is_within_a_sheet,
    a.is_team_part or b.is_team_part as has_team_part,
    a.is_keeper = b.is_keeper as is_same_position,
    len(a.team_keys) > 0 and len(b.team_keys) > 0 as are_teams_known,
    list_max(flatten(list_transform(a.team_keys, lambda ours: list_transform(
        b.team_keys,
        lambda others: {{ likeness("string_split(ours, '-')", "string_split(others, '-')") }}
    )))) >= 2 is true as is_same_team,
    coalesce(greatest(a.first_year - b.last_year, b.first_year - a.last_year), 0)
        as years_apart,
    list_filter(a.wordings || b.wordings, lambda words: len(words) = 1) as single_words,
    list_has_any(list_filter(a.wordings, lambda words: len(words) > 1), b.wordings)
        as is_same_long_name,
    len(single_words) > 0 and not is_same_long_name as is_one_word,
    -- "Kane" may stand for Harry Kane; "Gabriel" need not be Gabriel Jesus.
    list_has_any(
        flatten(single_words),
        list_transform(a.wordings || b.wordings, lambda words: words[2:][-1])
    ) as is_surname
from alike
