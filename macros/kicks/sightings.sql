{#
  When a row of `players` or `squads` was last seen. A later season with no dates counts from
  31 December of its first year, which lies inside it whether it spans one year or two.
#}
{% macro last_sighting(row) -%}
case
    when year({{ row }}.last_seen) >= coalesce({{ row }}.last_year, 0) then {{ row }}.last_seen
    else make_date({{ row }}.last_year, 12, 31)
end
{%- endmacro %}


{# A row of `squads`' shirt, unless a team-mate has worn it since. The query holds whole teams. #}
{% macro present_shirt(row) -%}
case when row_number() over (
    partition by {{ row }}.population, {{ row }}.team, {{ row }}.shirt
    order by {{ row }}.is_listed desc, {{ row }}.last_seen desc nulls last, {{ row }}.player_id
) = 1 then {{ row }}.shirt end
{%- endmacro %}
