{#- Among some fifteen questions, one interval in two builds leaves out zero by luck. At this many
    standard deviations it is one in twenty-five. #}
{% set sure_sds = 3 %}
{#- A spread's interval never holds zero. One under this is as good as none. #}
{% set least_spread = 0.01 %}
{#- An interval that holds both zero and this says nothing. #}
{% set large_effect = 0.1 %}

with kicks as (
    {{ circumstances_with_steps() }}
),

fit as (
    select * from {{ results_of('circumstances') }}
),

-- `is_asked` is true of the kicks that a question is about, and false of those set against them.
sides as (
    {% for question, (factor, level, other, subject, comparison) in contrasts().items() %}
        select
            *,
            {{ loop.index }} as question_order,
            '{{ question }}' as question,
            {{ sql_text(subject) }} as subject,
            {{ sql_text(comparison) }} as compared_with,
            {{ factor }} = '{{ level }}' as is_asked
        from kicks
        where {{ factor }} in ('{{ level }}', '{{ other }}')
        union all
    {% endfor %}
    {% for question, year in trends().items() %}
        select
            *,
            {{ contrasts() | length + 2 * loop.index - 1 }} as question_order,
            '{{ step_of(question) }}' as question,
            'a kick from ' || {{ step_of(question) }}_year || ' on' as subject,
            'an earlier one in the same competition' as compared_with,
            season_year >= {{ step_of(question) }}_year as is_asked
        from kicks
        where {{ year }} = season_year and {{ step_of(question) }}_year is not null
        union all
        select
            *,
            {{ contrasts() | length + 2 * loop.index }} as question_order,
            '{{ question }}' as question,
            'a kick' as subject,
            'one ten years earlier in the same competition'
            || coalesce(' (the step in ' || {{ step_of(question) }}_year || ' aside)', '')
                as compared_with,
            true as is_asked
        from kicks
        where {{ year }} = season_year
        union all
    {% endfor %}
    select
        *,
        {{ contrasts() | length + 2 * trends() | length + 1 }} as question_order,
        'shootout_keepers' as question,
        'a keeper in shootouts' as subject,
        'the same keeper in play' as compared_with,
        true as is_asked
    from kicks
    where kick_type = 'shootout' and keeper_id is not null
),

questions as (
    select
        population,
        question_order,
        question,
        subject,
        compared_with,
        case
            when question = 'kicking_first' then 'win_chance'
            when question = 'shootout_keepers' then 'spread'
            when question in {{ trends() | list }} then 'goal_chance_per_decade'
            else 'goal_chance'
        end as unit,
        count(*) filter (where is_asked) as n_kicks,
        nullif(count(*) filter (where not is_asked), 0) as n_compared,
        avg(is_goal::integer) filter (where is_asked) as observed_rate,
        avg(is_goal::integer) filter (where not is_asked) as compared_rate,
        count(distinct shootout_id) filter (where is_asked) as n_shootouts,
        min(season_year) as first_year,
        max(season_year) as last_year,
        -- The log-odds from which a term is turned into a chance. Few kicks lean on three in four.
        coalesce(n_compared, n_kicks) as n_usual,
        (coalesce(compared_rate, observed_rate) * n_usual + 7.5) / (n_usual + 10) as usual_rate,
        ln(usual_rate / (1 - usual_rate)) as usual
    from sides
    group by population, question_order, question, subject, compared_with
    having
        n_kicks > 0
        and (n_compared > 0 or unit not in ('goal_chance', 'win_chance'))
        and (first_year < last_year or unit != 'goal_chance_per_decade')
),

answers as (
    select
        questions.*,
        {% for statistic in ['median', 'lower', 'upper'] %}
            case questions.unit
                when 'win_chance' then fit.{{ statistic }}
                when 'spread'
                    then (
                        {{ chance_from('questions.usual + fit.' ~ statistic) }}
                        - {{ chance_from('questions.usual - fit.' ~ statistic) }}
                    ) / 2
                else
                    {{ chance_from('questions.usual + fit.' ~ statistic) }}
                    - {{ chance_from('questions.usual') }}
            end as {{ statistic }},
        {% endfor %}
        abs(fit.mean) > {{ sure_sds }} * fit.sd as is_sure
    from questions
    inner join fit
        on
            questions.population = fit.population
            and fit.quantity = case questions.unit
                when 'win_chance' then 'first_side_advantage'
                when 'spread' then 'specialist_sd'
                else 'term[' || questions.question || ']'
            end
)

select
    population,
    question,
    median as estimate,
    lower,
    upper,
    n_kicks::integer as n_kicks,
    unit,
    case
        when unit = 'spread' and lower > {{ least_spread }} and is_sure then 'varies'
        when unit = 'spread' and lower > {{ least_spread }} then 'perhaps varies'
        when unit != 'spread' and (lower > 0 or upper < 0)
            then if(is_sure, '', 'perhaps ') || if(median > 0, 'higher', 'lower')
        when greatest(-lower, upper) > {{ large_effect }} then 'too little data'
        else 'no measurable effect'
    end as verdict,
    subject,
    compared_with,
    n_compared::integer as n_compared,
    observed_rate,
    compared_rate,
    first_year,
    last_year,
    question_order,
    n_shootouts::integer as n_shootouts
from answers
order by population, question_order
