-- What every other query reads in place of `kicks`.
create temporary view distinct_kicks as
select * from kicks
where excluded_reason is distinct from 'possible_duplicate'
