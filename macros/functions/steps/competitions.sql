{% macro searchable_competition_words(name) %}
[
    case word when 'euros' then 'euro' when 'women' then 'womens' else word end
    for word in regexp_extract_all({{ unaccented(name) }}, '[\pL\pM\pN]+')
    if word != 'the'
]
{% endmacro %}


{#
  Yields `fitting_competitions`: in each population, those that `asked.competition` fits best.
  `closeness` is 4 for a whole name, 3 for whole words of one, 2 for its initials ("EPL"), and 1 for
  the last of its initials ("WSL") or the starts of its words.
#}
{% macro competitions_as_typed() %}
typed_competition as (
    select {{ searchable_competition_words("asked.competition") }} as words from asked
),

spelt_competitions as (
    select
        known.population as own_population,
        known.competition as competition_name,
        known.n_kicks,
        array_to_string(words, '') as letters,
        string_split(known.plain_name, ' ') as known_words,
        array_to_string([word[1] for word in known_words], '') as initials,
        case
            when replace(known.plain_name, ' ', '') = letters then 4
            when list_has_all(known_words, words) then 3
            when initials = letters then 2
            when length(letters) >= 3 and ends_with(initials, letters) then 1
            when list_bool_and([contains(' ' || known.plain_name, ' ' || word) for word in words])
                then 1
        end as closeness
    from {{ ref("competition_spellings") }} as known
    cross join typed_competition
    where len(words) > 0
),

fitting_competitions as (
    select own_population, competition_name, n_kicks, max(closeness) as closeness
    from spelt_competitions
    where spelt_competitions.closeness is not null
    group by own_population, competition_name, n_kicks
    qualify rank() over (partition by own_population order by max(closeness) desc) = 1
)
{% endmacro %}
