{# What the build assumed or left out, for its log. Both are post-hooks. #}

{% macro log_assumptions() %}
    {% set notices %}
        select format(
            '{} does not give the population: assumed {} for {}. Set women_competitions, or a '
            || 'sheet''s population, if that is wrong.',
            source,
            population,
            array_to_string(min(distinct coalesce(competition, 'its kicks'), 5), ', ')
            || if(count(distinct competition) > 5, ' and more', '')
        )
        from {{ this }}
        where is_population_assumed
        group by source, population
        union all
        select distinct format('{} does not give the kick type: assumed in_play.', source)
        from {{ this }}
        where is_kick_type_assumed
        union all
        select format(
            '{}: {} of {} kicks are excluded, {} of them for unrecorded misses.',
            source, sum(n_excluded), sum(n_kicks), sum(n_unrecorded_misses)
        )
        from {{ this }}
        group by source
        having sum(n_excluded) > 0
        order by all
    {% endset %}
    {% do log_rows(notices) %}
{% endmacro %}

{% macro log_issue_counts() %}
    {% set notice %}
        select 'See data_issues for: ' || string_agg(n || ' ' || issue, ', ' order by issue) || '.'
        from (select issue, count(*) as n from {{ this }} group by issue)
        having count(*) > 0
    {% endset %}
    {% do log_rows(notice) %}
{% endmacro %}
