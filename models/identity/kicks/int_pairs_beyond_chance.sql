-- Do two logs agree on more of a taker's kicks than chance gives? A share of the kicks is taken to
-- be in both, and the share that best explains the agreements says how far to trust each one.
{% set shares = [0.1, 0.2, 0.3, 0.45, 0.6, 0.75, 0.85, 0.92, 0.96, 0.99, 0.997] %}

with compared as (
    select * from {{ ref('int_compared_rows') }}
),

-- It is the side with fewer of a taker's kicks whose rows may all be in the other.
seeking as (
    select
        *,
        hash(logs, renaming) as stratum,
        count(*) over (partition by stratum, node_a) as n_for_a,
        count(*) over (partition by stratum, node_b) as n_for_b,
        if(n_for_a > n_for_b, node_a, node_b) as seeker,
        greatest(n_for_a, n_for_b) as n_options,
        bool_or(is_agreed) over (partition by stratum, node_a)
        or bool_or(is_agreed) over (partition by stratum, node_b) as has_better
    from compared
),

seekers as (
    select
        stratum,
        renaming,
        min(timeless_log) as timeless_log,
        avg(odds) as odds,
        bool_or(is_agreed and is_same_pairing and renaming = 0) as has_pairing
    from seeking
    group by stratum, renaming, seeker
),

fits as (
    select
        seekers.stratum,
        min(seekers.timeless_log) as timeless_log,
        shares.share,
        avg(seekers.has_pairing::integer) > 0.9 as are_pairings_shared,
        sum(log2(1 - shares.share + shares.share * seekers.odds)) + case
            -- A competition, season and pairing go most of the way to naming a match.
            when are_pairings_shared then 5
            else
                -(select log2(count(distinct compared.logs)) from compared)
                - if(seekers.renaming = 0, 0, 5)
        end as bits
    from seekers
    cross join unnest({{ shares }}::double[]) as shares (share)
    group by seekers.stratum, seekers.renaming, shares.share
),

-- A log with no seasons that holds the kicks of two others is a list of careers. It is taken to
-- hold most kicks of any third as well, unless the rows speak against that.
career_lists as (
    select timeless_log
    from fits
    where bits >= {{ bits_to_be_sure() }} and share >= 0.6
    group by timeless_log
    having count(distinct stratum) >= 2
),

informed_fits as (
    select
        fits.stratum,
        fits.share,
        fits.are_pairings_shared,
        career_lists.timeless_log is not null and fits.share = 0.6
        and fits.bits > -{{ bits_to_suspect() }} as is_presumed,
        if(is_presumed, greatest(fits.bits, {{ bits_to_suspect() }}), fits.bits) as bits
    from fits
    left join career_lists on fits.timeless_log = career_lists.timeless_log
),

strata as (
    select * from informed_fits
    qualify row_number() over (partition by stratum order by bits desc, share asc) = 1
),

judged as (
    select
        seeking.*,
        strata.bits,
        strata.share,
        strata.are_pairings_shared,
        -- How often one of the taker's other kicks would fit as well.
        if(
            (seeking.is_agreed or (seeking.is_same_pairing and seeking.is_same_minute))
            and seeking.odds >= 1,
            1 - pow(1 - 1 / seeking.odds, seeking.n_options),
            seeking.n_options / seeking.odds
        ) as chance,
        strata.share / (strata.share + (1 - strata.share) * chance) as prob_same,
        avg((seeking.label_a = seeking.label_b)::integer) filter (where seeking.is_agreed)
            over (partition by seeking.stratum)
        > 0.6 as are_labels_shared
    from seeking
    inner join strata on seeking.stratum = strata.stratum
)

select
    node_a,
    node_b,
    bits >= {{ bits_to_suspect() }} and prob_same >= if(is_agreed, 0.25, 0.5) as is_suspected,
    (bits >= {{ bits_to_be_sure() }} or are_pairings_shared)
    and prob_same >= if(is_same_pairing or share >= 0.99, 0.5, 0.99) as is_sure,
    log2(odds) as weight
from judged
where
    (is_agreed or (prob_same >= 0.5 and odds >= 0.05))
    and (are_labels_shared and label_a != label_b) is not true
    -- More than an outcome makes another kick, unless nearly all else is in both logs.
    and (
        is_same_occasion
        or (
            not has_better
            and share >= if(is_date_slip and not is_same_day and is_same_rival, 0.6, 0.96)
        )
    )
