-- No kick is lost or counted twice between staging and the marts.
select * from {{ ref('int_totals') }}
where expected != coalesce(actual, 0)
