{# What speaks for and against two records, `a` and `b`, being one player. Each clue has points. #}

{% macro points_to_link() -%} 3 {%- endmacro %}

{% macro points_to_be_sure() -%} 4 {%- endmacro %}

{% macro clue(points, words) -%}
    { 'points': {{ points }}, 'words': {{ sql_text(words) }} }
{%- endmacro %}

{# From a row of `names_of` for each, and whether one `is_within` the other. The best one counts. #}
{% macro clue_from_names(x, y) -%}
    {%- set are_long = 'least(len(' ~ x ~ '.words), len(' ~ y ~ '.words)) > 1' -%}
    {%- set is_same -%}
        (
            list_sort({{ x }}.words) = list_sort({{ y }}.words)
            or array_to_string({{ x }}.words, '') = array_to_string({{ y }}.words, '')
        )
    {%- endset -%}
    {%- set is_same_surname = x ~ '.words[-1] = ' ~ y ~ '.words[-1]' -%}
    case
        when {{ is_same }} and ({{ x }}.is_shared or {{ y }}.is_shared)
            then if(
                {{ are_long }} and {{ x }}.is_rare,
                {{ clue(3, 'a rare name, though two players may have it') }},
                {{ clue(1, 'a name that several players have') }}
            )
        when {{ is_same }} and {{ are_long }} and {{ x }}.is_rare then {{ clue(4, 'the same rare name') }}
        when {{ is_same }} and {{ are_long }} and {{ x }}.is_common
            then {{ clue(2, 'the same common name') }}
        when {{ is_same }} and {{ are_long }} then {{ clue(3, 'the same name') }}
        when {{ is_same }} and {{ x }}.is_rare then {{ clue(2.5, 'the same rare one-word name') }}
        when {{ is_same }} then {{ clue(1, 'the same one-word name') }}
        when is_within and {{ are_long }} and {{ is_same_surname }}
            and not ({{ x }}.is_full or {{ y }}.is_full)
            then if({{ x }}.is_rare and {{ y }}.is_rare, {{ clue(2, 'alike rare names') }}, {{ clue(1, 'alike names') }})
        when is_within and {{ are_long }} and if(len({{ x }}.words) < len({{ y }}.words), {{ x }}.is_rare, {{ y }}.is_rare)
            then {{ clue(1.5, 'a rare name within the other') }}
        when is_within and {{ are_long }} then {{ clue(0, 'one name within the other') }}
        -- "Kane" may stand for Harry Kane; "Gabriel" need not be Gabriel Jesus.
        when is_within and {{ is_same_surname }} then {{ clue(-1, 'a surname alone') }}
        when {{ are_long }} and {{ x }}.words[2:] = {{ y }}.words[2:]
            and jaro_winkler_similarity({{ x }}.words[1], {{ y }}.words[1]) >= 0.78
            then {{ clue(-1, 'partly alike names') }}
        when is_within then {{ clue(-3, 'a first name alone') }}
        when {{ is_same_surname }} then {{ clue(-5, 'the same surname') }}
        else {{ clue(-12, 'a word in common') }}
    end
{%- endmacro %}

{# From a spell of each at a team. The weightiest one counts. #}
{% macro clue_from_spells(x, y) -%}
    {%- set years_apart -%}
        greatest({{ x }}.first_year - {{ y }}.last_year, {{ y }}.first_year - {{ x }}.last_year, 0)
    {%- endset -%}
    {%- set is_same_team -%}
        {{ x }}.is_club = {{ y }}.is_club
        and ({{ likeness(x ~ '.team_words', y ~ '.team_words', allow_slips=false) }}) >= 2
    {%- endset -%}
    {%- set are_clubs = x ~ '.is_club and ' ~ y ~ '.is_club' -%}
    case
        when {{ is_same_team }} and {{ years_apart }} <= 3 and list_has_any({{ x }}.shirts, {{ y }}.shirts)
            then {{ clue(6, 'the same team and shirt') }}
        when {{ is_same_team }} and {{ years_apart }} <= 3 then {{ clue(4, 'a team in common') }}
        when {{ is_same_team }} and {{ years_apart }} <= 8
            then {{ clue(3, 'a team in common, years apart') }}
        when {{ are_clubs }} and least({{ x }}.last_year, {{ y }}.last_year) > greatest({{ x }}.first_year, {{ y }}.first_year)
            and {{ x }}.first_year + {{ y }}.first_year is not null
            then {{ clue(-2.5, 'other clubs at the same time') }}
        when {{ are_clubs }} and {{ years_apart }} = 1 and list_has_any({{ x }}.competitions, {{ y }}.competitions)
            then {{ clue(1, 'one club after another in a competition') }}
    end
{%- endmacro %}

{# From the two records as wholes, as a list. #}
{% macro clues_from_records(a, b) -%}
    {%- set years_apart -%}
        greatest({{ a }}.first_year - {{ b }}.last_year, {{ b }}.first_year - {{ a }}.last_year)
    {%- endset -%}
    [
        case
            when {{ years_apart }} > 12 then {{ clue(-4, 'too many years apart') }}
            when {{ years_apart }} > 6 and {{ a }}.usual_position || {{ b }}.usual_position is null
                then if({{ years_apart }} > 8, {{ clue(-2, 'many years apart') }}, {{ clue(-1, 'years apart') }})
            when {{ a }}.has_club != {{ b }}.has_club and {{ years_apart }} <= 3
                and least({{ a }}.has_team, {{ b }}.has_team)
                then {{ clue(1, 'a club for one and a country for the other') }}
        end,
        case
            when list_has_any({{ a }}.countries, {{ b }}.countries) then {{ clue(2, 'the same country') }}
            when least(len({{ a }}.countries), len({{ b }}.countries)) > 0
                then {{ clue(-1, 'another country') }}
        end,
        case
            when {{ a }}.is_keeper != {{ b }}.is_keeper then {{ clue(-2, 'only one is a keeper') }}
            -- Few players are keepers, but several of those go by the same single name.
            when {{ a }}.is_keeper and {{ b }}.is_keeper then if(
                len({{ a }}.short_wordings[1]) = 1 and {{ a }}.has_team and {{ b }}.has_team,
                {{ clue(1, 'both are keepers') }}, {{ clue(2, 'both are keepers') }}
            )
            when {{ a }}.usual_position = {{ b }}.usual_position then {{ clue(1, 'the same position') }}
            when list_has_all([{{ a }}.usual_position, {{ b }}.usual_position], ['defender', 'forward'])
                then {{ clue(-1, 'another position') }}
            when {{ a }}.usual_position != {{ b }}.usual_position then {{ clue(0.5, 'a near position') }}
        end,
        case
            when {{ a }}.foot != {{ b }}.foot then {{ clue(-1.5, 'the other foot') }}
            when {{ a }}.foot = 'left' and {{ b }}.foot = 'left' then {{ clue(1, 'both are left-footed') }}
        end
    ]
{%- endmacro %}

{# No evidence outweighs this, short of the user's word. #}
{% macro are_of_other_ages(a, b) -%}
    (
        greatest({{ a }}.earliest_birth_year, {{ b }}.earliest_birth_year)
        > least({{ a }}.birth_year, {{ b }}.birth_year) + 1
    )
{%- endmacro %}
