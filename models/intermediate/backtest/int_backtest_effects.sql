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

seen as (
    select
        wanted.*,
        fits.predictor,
        false as is_new,
        list_slice(fits.draws, 1, len(fits.draws), parameters.stride) as draws
    from fits
    inner join wanted
        on
            fits.task = wanted.task
            and fits.label = wanted.player_id
            and fits.quantity = wanted.effect || '_effect'
    inner join parameters
        on
            fits.task = parameters.task
            and fits.predictor = parameters.predictor
            and fits.population = parameters.population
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
