{% set topics = ['build', 'setting', 'kicks', 'source', 'issue', 'taker', 'keeper'] %}

with facts as (
    select * from {{ ref('int_build_facts') }}
),

present as (
    select * from facts
    where is_present
),

-- A player's id changes when he is linked to another source.
earlier as (
    select facts.* replace (coalesce(aliases.player_id, facts.subject) as subject)
    from facts
    left join {{ ref('player_aliases') }} as aliases
        on facts.topic in ('taker', 'keeper') and facts.subject = aliases.alias_id
    where not facts.is_present
),

compared as (
    select
        earlier as was,  -- noqa: RF02
        present as now,  -- noqa: RF02
        coalesce(present.topic, earlier.topic) as topic,
        coalesce(present.population, earlier.population) as population,
        coalesce(present.subject, earlier.subject) as subject,
        coalesce(earlier.n, 0) as n_before,
        coalesce(present.n, 0) as n_after
    from earlier
    full join present
        on
            earlier.topic = present.topic and earlier.subject = present.subject
            and earlier.population is not distinct from present.population
            and earlier.source is not distinct from present.source
            and if(earlier.topic = 'issue', earlier.detail, null)
            is not distinct from if(present.topic = 'issue', present.detail, null)
    where (select bool_or(not facts.is_present) from facts)
),

builds as (
    select
        'build' as topic,
        max(subject) as subject,
        coalesce(
            'Compared with the build of ' || max(subject) || '.',
            'There is no earlier build to compare with.'
        ) as summary
    from earlier
    where topic = 'build'
),

settings as (
    select
        topic,
        subject,
        format('{} is now {}, from {}.', subject, now.detail, was.detail) as summary
    from compared
    where topic = 'setting' and was.detail != now.detail
),

kicks as (
    select
        topic,
        population,
        subject,
        n_before,
        n_after,
        format(
            'The {} have {:,} {} ({}), with {} ({}).',
            population, n_after, subject, {{ signed('n_after - n_before') }},
            {{ number_of('coalesce(now.n_goals, 0)', 'goal') }},
            {{ signed('coalesce(now.n_goals, 0) - coalesce(was.n_goals, 0)') }}
        ) as summary
    from compared
    where topic = 'kicks' and (n_before != n_after or was.n_goals != now.n_goals)
),

sources as (
    select
        topic,
        subject,
        n_before,
        n_after,
        abs(n_after - n_before) as size,
        subject || case
            when was.n is null then ' is new, with ' || {{ number_of('n_after', 'row') }} || '.'
            when now.n is null
                then ' is gone, with its ' || {{ number_of('n_before', 'row') }} || '.'
            else format(' has {:,} rows ({}).', n_after, {{ signed('n_after - n_before') }})
        end as summary
    from compared
    where topic = 'source' and n_before != n_after
),

-- Rows move, so an issue is known by its words.
issues as (
    select
        topic,
        subject,
        sum(n_before) as n_before,
        sum(n_after) as n_after,
        sum(greatest(compared.n_after - compared.n_before, 0)) as size,
        format(
            '{:,} new {}, such as {}', size::bigint, subject,
            min(concat_ws(': ', nullif(now.label, ''), now.detail))
            filter (where compared.n_after > compared.n_before)
        ) as summary
    from compared
    where topic = 'issue'
    group by topic, subject
    having size > 0
),

-- A move against the average player counts if his record changed or sampling cannot explain it.
moves as (
    select
        topic,
        population,
        subject,
        n_before,
        n_after,
        was.rank as rank_before,
        now.rank as rank_after,
        was.prob_median as prob_before,
        now.prob_median as prob_after,
        abs(now.added_prob_median - was.added_prob_median) as size,
        format(
            '{} ({}): {} {:.1f}%, from {:.1f}%; rank {:,}, from {:,}; record {}/{}, from {}/{}.',
            now.label, population, if(topic = 'taker', 'scores', 'concedes'),
            100 * now.prob_median, 100 * was.prob_median, now.rank, was.rank,
            now.n_goals, n_after, was.n_goals, n_before
        ) as summary
    from compared
    where
        was.rank is not null and now.rank is not null
        and (n_before != n_after or was.n_goals != now.n_goals or size >= 0.01)
    qualify
        row_number() over (partition by topic, population order by size desc, subject asc) <= 5
),

changes as (
    {% for part in ['builds', 'settings', 'kicks', 'sources', 'issues', 'moves'] %}
        select * from {{ part }}
        {{ 'union all by name' if not loop.last }}
    {% endfor %}
)

select
    row_number() over (
        order by
            list_position({{ topics }}, topic),
            population asc, size desc, subject desc
    )::integer as place,
    topic,
    population,
    subject,
    summary,
    n_before::bigint as n_before,
    n_after::bigint as n_after,
    rank_before,
    rank_after,
    prob_before,
    prob_after
from changes
order by place
