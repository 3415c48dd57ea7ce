{#
    The inputs of `placement` and `height`. Each `habit` is a task, and a column of int_fit_kicks
    that holds one of `zones`. The column <habit>_drawing names the way that those were drawn.
    Counts are kept apart by drawing, and by any columns in `apart`.
#}

{# A row a taker, drawing and fold, with his kicks to each zone. #}
{% macro habit_counts(habit, zones, apart=[]) -%}
with kicks as (
    select
        population,
        fold,
        {{ (['taker_id'] + apart) | join(', ') }},
        {{ habit }} as zone,
        {{ habit }}_drawing as drawing
    from {{ fit_kicks_for(habit) }}
    where {{ habit }} is not null and not is_held_out and kick_type != 'training'
),

takers as (
    select population, fold, drawing, count(*) as n_kicks
    from kicks
    group by population, fold, drawing, taker_id
),

-- Among a few takers, a way of drawing cannot be told from their habits, so it is taken at its
-- word. Takers are counted as Kish's effective number, which one long record holds down.
drawings as (
    select
        population,
        fold,
        drawing,
        sum(n_kicks) ** 2 / sum(n_kicks ** 2) >= {{ fewest_takers_for_an_offset() }} as is_broad,
        first_value(drawing) over (
            partition by population, fold
            order by is_broad desc, drawing = 'coordinates' desc, sum(n_kicks) desc, drawing asc
        ) as reference
    from takers
    group by population, fold, drawing
)

select
    kicks.population,
    kicks.fold,
    false as is_held_out,
    {{ (['taker_id'] + apart) | join(', ') }},
    if(drawings.is_broad, drawings.drawing, drawings.reference) as source,
    source = drawings.reference as is_reference,
    {{ zone_counts('kicks.zone', zones) }}
from kicks
inner join drawings using (population, fold, drawing)
group by all
{%- endmacro %}


{# Those counts. With none, the priors stand alone where training needs them, or `always`. #}
{% macro counts_or_priors(habit, always=false) -%}
    {%- set counts = ref('int_' ~ habit ~ '_counts') -%}
    {%- set without_counts -%}
        select population from {{ ref('int_training_habits') }} where habit = '{{ habit }}'
        union
        select population from {{ ref('int_populations') }} where {{ always }} and n_counted > 0
        except
        select population from {{ counts }} where fold = 'all'
    {%- endset %}
    select * from {{ counts }}
    union all by name
    {{ priors_alone(without_counts) }}
{%- endmacro %}


{# The rows of a habit's main fit, and those of training in the same shape. #}
{% macro counts_with_training(habit, zones, player='taker_id') -%}
    select * from {{ ref('int_' ~ habit ~ '_counts') }} where fold = 'all'
    union all by name
    select
        player_id as {{ player }},
        foot,
        {% for zone in zones %} if(zone = '{{ zone }}', n_kicks, 0) as {{ zone }}, {% endfor %}
    from {{ ref('int_training_habits') }}
    where habit = '{{ habit }}'
{%- endmacro %}


{% macro fewest_takers_for_an_offset() %}10{% endmacro %}


{#
    A row a predicted kick and event, with the taker's counts from each drawing as of that day. That
    `reading` is `judged` as the kick's own source draws it. The plan knows no source, and sets a
    taker beside a typical one, so the readings `printed` and `typical` are predicted too.
#}
{% macro held_out_habits(habit, zones, events, apart=[]) -%}
{%- set keys = (['fold', 'taker_id', 'drawing'] + apart) | join(', ') %}
with kicks as (
    select
        {{ fold_columns() }},
        {{ (['taker_id'] + apart) | join(', ') }},
        {{ habit }} as zone,
        {{ habit }}_drawing as drawing
    from {{ ref('int_fit_kicks') }}
    where task = '{{ habit }}'
),

days as (
    select {{ keys }}, known_on, {{ zone_counts('zone', zones) }}
    from kicks
    group by all
),

counts_so_far as (
    select
        * exclude ({{ zones | join(', ') }}),
        {
            {%- for zone in zones %}
                '{{ zone }}': (sum({{ zone }}) over so_far)::integer,
            {%- endfor %}
            {%- for column in apart %} '{{ column }}': {{ column }}, {% endfor %}
            'source': drawing
        } as record
    from days
    window so_far as (partition by {{ keys }} order by known_on)
),

kinds as (select distinct {{ keys }} from days),

asked as (select * from kicks where asked_on is not null),

with_records as (
    select
        asked.population,
        asked.fold,
        asked.kick_id,
        asked.asked_on,
        asked.known_on,
        asked.drawing as source,
        {%- for column in apart %} asked.{{ column }}, {% endfor %}
        asked.zone,
        coalesce(
            list(earlier.record order by earlier.record) filter (where earlier.record is not null),
            []
        ) as records
    from asked
    inner join kinds on asked.fold = kinds.fold and asked.taker_id = kinds.taker_id
    asof left join counts_so_far as earlier
        on
            {%- for key in keys.split(', ') %}
                kinds.{{ key }} = earlier.{{ key }} and
            {%- endfor %}
            asked.asked_on >= earlier.known_on
    group by all
)

select
    with_records.* replace (
        {%- for column in ['source'] + apart %}
            if(reading = 'judged', {{ column }}, null) as {{ column }},
        {%- endfor %}
        if(reading = 'typical', [], records) as records
    ),
    reading,
    event,
    if(reading = 'judged', kick_id, kick_id || ' ' || reading) as case_id,
    if(reading = 'judged', zone = event, null) as happened
from with_records
cross join unnest(['judged', 'printed', 'typical']) as readings (reading)
cross join unnest({{ events }}) as events (event)
{%- endmacro %}
