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

{#
    The pairs of records with the same name, nearly the same, or a word of it and a team in common.
    A key that many share says nothing, and pairing them all would be quadratic.
#}
{% macro records_worth_comparing(names, spells) -%}
    {%- set most_records_a_name = 100 -%}
    {%- set most_records_a_word = 12 -%}
    with words_at_teams as (
        select
            names.record_id,
            names.population,
            spells.team_words,
            unnest(names.words) as word
        from {{ names }} as names
        inner join {{ spells }} as spells on names.record_id = spells.record_id
    ),

    keys as (
        select
            record_id,
            unnest([
                hash(population, list_sort(words)),
                hash(population, array_to_string(words, '')),
                hash(population, left(words[1], 3), words[-1])
            ]) as key,
            {{ most_records_a_name }} as most_records
        from {{ names }} as names
        union
        select
            record_id,
            hash(population, word, unnest(list_append(team_words, team_words::varchar))) as key,
            {{ most_records_a_word }} as most_records
        from words_at_teams
    ),

    telling_keys as (
        select * from keys
        qualify count(*) over (partition by key) between 2 and most_records
    )

    select distinct ours.record_id as record_a, theirs.record_id as record_b
    from telling_keys as ours
    inner join telling_keys as theirs on ours.key = theirs.key and ours.record_id < theirs.record_id
{%- endmacro %}
