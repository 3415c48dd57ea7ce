with records as (
    select * from {{ ref('int_player_records') }}
    -- One source with ids leaves nothing to link.
    qualify min(origin) over () < max(origin) over () or origin = 'names'
),

spells as (
    select
        mentions.record_id,
        string_split(teams.team_id, '-') as team_words,
        min(mentions.season_year) as first_year,
        max(mentions.season_year) as last_year,
        bool_or(mentions.team_country is null) as is_club,
        list_distinct(list(mentions.shirt)) as shirts,
        list_distinct(list(mentions.competition)) as competitions
    from {{ ref('int_record_mentions') }} as mentions
    inner join {{ ref('int_teams') }} as teams
        on mentions.population = teams.population and mentions.team = teams.team
    semi join records on mentions.record_id = records.record_id
    group by mentions.record_id, teams.team_id
),

names as (
    {{ names_of('records') }}
),

candidates as (
    select pairs.*
    from ({{ records_worth_comparing('names', 'spells') }}) as pairs
    inner join records as a on pairs.record_a = a.record_id
    inner join records as b on pairs.record_b = b.record_id
    where
        (a.origin != b.origin or a.origin = 'names')
        -- A sheet numbers its namesakes to keep them apart.
        and (a.sources != b.sources or a.wordings != b.wordings or a.name_keys = b.name_keys)
),

name_pairs as (
    select
        candidates.*,
        x,  -- noqa: RF02
        y,  -- noqa: RF02
        ({{ likeness('x.words', 'y.words') }}) >= 2 as is_within
    from candidates
    inner join names as x on candidates.record_a = x.record_id
    inner join names as y on candidates.record_b = y.record_id
),

by_names as (
    select
        record_a,
        record_b,
        max({{ clue_from_names('x', 'y') }}) as name_clue
    from name_pairs
    group by record_a, record_b
),

spell_clues as (
    select
        candidates.*,
        {{ clue_from_spells('x', 'y') }} as clue
    from candidates
    inner join spells as x on candidates.record_a = x.record_id
    inner join spells as y on candidates.record_b = y.record_id
),

by_spells as (
    select
        record_a,
        record_b,
        arg_max(clue, abs(clue.points)) as spell_clue
    from spell_clues
    group by record_a, record_b
),

weighed as (
    select
        by_names.record_a,
        by_names.record_b,
        a.origin as origin_a,
        b.origin as origin_b,
        a.origin = b.origin and a.name_keys = b.name_keys as are_parts,
        a.origin = b.origin and not are_parts and list_has_any(a.sources, b.sources)
            as is_within_a_sheet,
        {{ are_of_other_ages('a', 'b') }} is true as are_of_other_ages,
        list_filter(
            [
                by_names.name_clue,
                by_spells.spell_clue,
                -- A full name that several share is still rare. One word is not.
                if(
                    are_parts and len(a.wordings[1]) > 1 and not namesakes.has_two_ids
                    and by_spells.spell_clue.points = 1,
                    {{ clue(1, 'no sign of a namesake between them') }}, null
                )
            ] || {{ clues_from_records('a', 'b') }},
            lambda clue: clue is not null  -- noqa: RF02
        ) as clues
    from by_names
    inner join records as a on by_names.record_a = a.record_id
    inner join records as b on by_names.record_b = b.record_id
    left join {{ ref('int_namesakes') }} as namesakes
        on a.population = namesakes.population and a.name_keys[1] = namesakes.name_key
    left join by_spells
        on by_names.record_a = by_spells.record_a and by_names.record_b = by_spells.record_b
)

select
    * exclude (clues),
    list_sum(list_transform(clues, lambda clue: clue.points)) as points,
    array_to_string(list_transform(clues, lambda clue: clue.words), ', ') as evidence
from weighed
where points >= 1 or are_of_other_ages
