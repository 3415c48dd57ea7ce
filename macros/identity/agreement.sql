{# Whether two rows of `int_rows` agree on one thing. NULL where either is silent. #}

{# Clocks differ a little, and some sources stop theirs in added time. #}
{% macro is_same_minute(a, b, slack=2) -%}
    (
        abs({{ a }}.minute - {{ b }}.minute) <= {{ slack }}
        or (
            abs({{ a }}.minute - {{ b }}.minute)
            <= case least({{ a }}.minute, {{ b }}.minute)
                when 45 then 7 when 90 then 14 when 105 then 3 when 120 then 5 else 0
            end
        )
    )
{%- endmacro %}

{# One of day, month and year is wrong, or the first two have changed places. #}
{% macro is_date_slip(a, b) -%}
    (
        {%- for part in ['day', 'month', 'year'] %}
            ({{ part }}({{ a }}) = {{ part }}({{ b }}))::integer {{ '= 2' if loop.last else '+' }}
        {%- endfor %}
        or strftime({{ a }}, '%Y %m %d') = strftime({{ b }}, '%Y %d %m')
    )
{%- endmacro %}

{% macro is_same_season(a, b) -%}
    (
        list_has_any({{ a }}.season_years, {{ b }}.season_years)
        or ({{ a }}.calendar_year = {{ b }}.calendar_year) is true
    )
{%- endmacro %}

{# Never NULL: an assumed `in_play` is a value, and yields to a shootout only on evidence. A source
   that lists both kinds of kick, and has this one in the shootout, is such evidence. #}
{% macro is_same_kind(a, b) -%}
    (
        {{ a }}.kick_type = {{ b }}.kick_type
        {%- for one, other in [(a, b), (b, a)] %}
            or (
                {{ other }}.kick_type = 'shootout' and {{ one }}.is_kind_unknown
                and ({{ one }}.may_hold_shootouts or {{ other }}.lists_both_kinds)
            )
        {%- endfor %}
    )
{%- endmacro %}

{# A bare `missed` fits any way of missing. #}
{% macro is_same_outcome(a, b) -%}
    (
        {{ a }}.is_goal = {{ b }}.is_goal
        and ({{ a }}.outcome = {{ b }}.outcome or 'missed' in ({{ a }}.outcome, {{ b }}.outcome))
    )
{%- endmacro %}

{# The rest need rows of `int_kick_traits`, whose players are linked. #}
{% macro is_same_player(a, b, role) -%}
    (
        {{ a }}.{{ role }}_id = {{ b }}.{{ role }}_id
        or ({{ a }}.{{ role }}_key = {{ b }}.{{ role }}_key) is true
        or {{ is_slip(a ~ '.' ~ role ~ '_key', b ~ '.' ~ role ~ '_key') }} is true
    )
{%- endmacro %}

{# The cells that two rows both fill, and differently, as a list of their names. #}
{% macro differences(a, b) -%}
    list_filter([
        if(not {{ is_same_player(a, b, 'taker') }}, 'taker', null),
        if(not {{ is_same_player(a, b, 'keeper') }}, 'keeper', null),
        if(not {{ is_same_outcome(a, b) }}, 'outcome', null),
        if(not {{ is_same_kind(a, b) }}, 'kick_type', null),
        if(not {{ is_same_minute(a, b) }}, 'minute', null),
        if(not coalesce({{ a }}.match_date = {{ b }}.match_date, {{ is_same_season(a, b) }}), 'date', null),
        if({{ a }}.team_id != {{ b }}.team_id, 'team', null),
        if({{ a }}.opponent_id != {{ b }}.opponent_id, 'opponent', null),
        {%- for cell in ['foot', 'dive_zone'] %}
            if({{ a }}.{{ cell }} != {{ b }}.{{ cell }}, '{{ cell }}', null),
        {%- endfor %}
        if({{ a }}.shot_zone != {{ b }}.shot_zone or abs({{ a }}.x_m - {{ b }}.x_m) > 0.1, 'place', null)
    ], lambda cell: cell is not null)
{%- endmacro %}
