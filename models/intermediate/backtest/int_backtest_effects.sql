{% set n_streams = 1024 %}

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

-- Random numbers are dear in SQL, so newcomers share a fixed number of streams of them.
newcomers as (
    select
        wanted.*,
        md5_number_lower(wanted.player_id) % {{ n_streams }} as stream
    from wanted
    anti join seen
        on
            wanted.task = seen.task
            and wanted.effect = seen.effect
            and wanted.player_id = seen.player_id
),

normals as (
    select
        streams.*,
        list_transform(
            range(len(parameters.intercept)),
            lambda draw: {{ seeded_normal('streams.effect, streams.stream, draw') }}
        ) as noise
    from (select distinct * exclude (player_id) from newcomers) as streams
    inner join parameters
        on streams.task = parameters.task and streams.population = parameters.population
    where parameters.predictor = 'spotkick'
),

-- Centred and scaled, so that luck in the seed favours nobody.
scales as (
    select
        normals.*,
        parameters.predictor,
        list_avg(normals.noise) as centred_on,
        list_stddev_pop(normals.noise) as scaled_by,
        case normals.effect
            when 'taker' then parameters.taker_sd
            when 'keeper' then parameters.keeper_sd
            else parameters.selection_sd
        end as sds
    from normals
    inner join parameters
        on normals.task = parameters.task and normals.population = parameters.population
),

fresh as (
    select
        *,
        list_transform(
            list_zip(sds, noise), lambda draw: (draw[1] * (draw[2] - centred_on) / scaled_by)::float
        ) as draws
    from scales
)

select * from seen
union all by name
select
    newcomers.* exclude (stream),
    fresh.predictor,
    fresh.draws
from newcomers
inner join fresh using (task, population, effect, stream)
