select
    '`' || label || '`' as "Label",
    period as "Seasons",
    whole(n_kicks) as "Kicks",
    n_takers as "Takers",
    format('{} ({:.0f} to {:.0f})', percent(share, digits := 0), 100 * share_lower, 100 * share_upper)
        as "Came true",
    percent(typical_share, digits := 0) as "For a typical taker"
from labels
where n_kicks > 0 and period != 'all'
order by label, place
