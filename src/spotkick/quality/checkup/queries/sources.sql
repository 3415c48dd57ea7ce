-- A line a source. With no room for that, a line a subfolder of sheets, and the smallest as one.
with named as (
    select
        *,
        if(
            count(distinct source) over () > $room and source like 'sheets/%/%',
            regexp_extract(source, '^sheets/[^/]*/'),
            source
        ) as part
    from coverage
),

parts as (
    select
        part,
        row_number() over (order by sum(n_records) desc, part) as place
    from named
    group by part
)

select
    case
        when count(distinct source) = 1 then any_value(source)
        when count(distinct part) = 1
            then format('{} ({:,} sheets)', any_value(part), count(distinct source))
        else format('{:,} more sources', count(distinct source))
    end as name,
    sum(columns('^n_'))::bigint,
    bool_or(is_simulated) as is_simulated
from named
inner join parts using (part)
group by least(place, $room)
order by min(place)
