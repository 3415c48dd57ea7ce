{{ config(post_hook="{{ log_missing_fits() }}") }}

with fits as (
    {{ rows_of_all_fits('fit') }}
),

models (model, needs) as (
    values
    {% for name, needs in fitted_models().items() %}
        ('{{ name }}', '{{ needs }}'){{ ',' if not loop.last }}
    {% endfor %}
),

populations as (
    select * from {{ ref('int_populations') }}
)

select
    models.model,
    populations.population,
    case
        when fits.model is null then 'skipped'
        when fits.error is null then 'converged'
        else 'failed'
    end as status,
    case
        when fits.error is not null then fits.error
        when fits.model is null and populations.n_counted = 0
            then format(
                'Every kick is left out ({}). See data_issues for why, and how to admit them.',
                populations.excluded_reasons
            )
        when fits.model is null then 'It needs ' || models.needs || ', and has none that counts.'
        when fits.n_rows = 0 and populations.is_from_training
            then 'There is no match kick for it, so the prior stands alone.'
        when fits.n_rows = 0 then 'The data has nothing for it, so the prior stands alone.'
    end as reason,
    coalesce(fits.n_rows, 0) as n_rows,
    fits.r_hat as max_r_hat,
    fits.ess_bulk as min_ess_bulk,
    fits.max_effect_r_hat,
    fits.divergences,
    fits.n_draws,
    fits.attempts,
    fits.sampling_seconds,
    fits.fit_id
from models
cross join populations
left join fits on models.model = fits.model and populations.population = fits.population
where models.model != 'training' or fits.model is not null
order by models.model, populations.population
