with parameters as (
    select * from {{ ref('int_backtest_parameters') }}
),

fits as (
    {{ fits_on_the_past() }}
),

wanted as (
    {% for role in ['taker', 'keeper'] %}
        select
            task,
            population,
            '{{ role }}' as effect,
            {{ role }}_id as player_id
        from {{ ref('int_backtest_outcomes') }}
        where not is_past and task != 'placement' and {{ role }}_id is not null
        union
    {% endfor %}
    select
        'taker_choice' as task,
        population,
        'selection' as effect,
        player_id
    from {{ ref('int_backtest_candidates') }}
),

-- Thinned before the join, which may hold either side in memory.
thinned as materialized (
    select
        fits.task,
        fits.predictor,
        fits.label as player_id,
        replace(fits.quantity, '_effect', '') as effect,
        list_slice(fits.draws, 1, len(fits.draws), parameters.stride) as draws
    from fits
    inner join parameters
        on
            fits.task = parameters.task
            and fits.predictor = parameters.predictor
            and fits.population = parameters.population
    where fits.label is not null
),

seen as (
    select
        wanted.*,
        thinned.predictor,
        false as is_new,
        thinned.draws
    from thinned
    inner join wanted
        on
            thinned.task = wanted.task
            and thinned.effect = wanted.effect
            and thinned.player_id = wanted.player_id
),

newcomers as (
    select wanted.*
    from wanted
    anti join seen
        on
            wanted.task = seen.task
            and wanted.effect = seen.effect
            and wanted.player_id = seen.player_id
),

normals as (
    {% for effect in ['taker', 'keeper', 'selection'] %}
        select
            task,
            population,
            predictor,
            '{{ effect }}' as effect,
            {{ effect }}_sd as sds,
            list_transform(
                range(len(sds)), lambda draw: {{ seeded_normal("'" ~ effect ~ "', draw") }}
            ) as noise
        from parameters
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- Random numbers are dear in SQL, so newcomers share a ring of them, each from his own start.
rings as (
    select
        newcomers.*,
        normals.predictor,
        normals.sds,
        (md5_number_lower(newcomers.player_id) % len(normals.noise))::integer as start,
        normals.noise[start + 1:] || normals.noise[:start] as ring,
        list_avg(normals.noise) as centred_on,
        list_stddev_pop(normals.noise) as scaled_by
    from newcomers
    inner join normals
        on
            newcomers.task = normals.task
            and newcomers.population = normals.population
            and newcomers.effect = normals.effect
)

select * from seen
union all by name
select
    task,
    population,
    effect,
    player_id,
    predictor,
    true as is_new,
    -- Centred and scaled, so that luck in the seed does not make newcomers good or bad.
    list_transform(
        list_zip(sds, ring), lambda draw: (draw[1] * (draw[2] - centred_on) / scaled_by)::float
    ) as draws
from rings
