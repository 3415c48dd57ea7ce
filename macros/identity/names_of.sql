{#
    Each name of each of `records`, as `words`. `is_full` marks one with middle names, and `is_rare`
    one that a second player in this much data is unlikely to have.
#}
{% macro names_of(records) -%}
    with given as (
        select *, unnest(wordings) as words from {{ records }}
    ),

    -- "Albiol", in full "Raúl Albiol Tortajada", is Raúl Albiol to others.
    wordings as (
        select * from given
        union all
        select * replace (
            [words[1], if(short_wordings[1][1] = words[1], words[-1], short_wordings[1][1])] as words
        )
        from given
        where len(short_wordings[1]) = 1 and len(words) > 2 and list_has_all(words, short_wordings[1])
    ),

    frequencies as (
        select word, count(distinct words) as n_names, n_names / (select count(*) from given) as share
        from (select words, unnest(words) as word from given)
        group by word
    )

    select
        record_id,
        population,
        words,
        is_team_part as is_shared,
        not list_contains(short_wordings, words) as is_full,
        if(len(words) = 1, given_name.share < 1.5e-4, given_name.share * surname.share < 2e-7) as is_rare,
        least(given_name.n_names, surname.n_names) >= 60 as is_common
    from wordings
    left join frequencies as given_name on words[1] = given_name.word
    left join frequencies as surname on words[-1] = surname.word
{%- endmacro %}
