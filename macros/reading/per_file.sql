{#
    A table with a row a data file, which parses only the files it has not seen.

    The model selects from `read_new_files` and returns a row a `filename`; `meta.reader` says
    which rows of stg_data_files are its own. A kept row's version covers the file's name, its
    contents and the model's SQL, so a change to any of them drops the row and reads the file again.

    A model that reads through a Python function reads the variable `new_paths` instead, and gives
    the function's version as SQL in `meta.version`.
#}
{% materialization per_file, adapter='duckdb' %}
    {% set target = this.incorporate(type='table') %}
    {% set files %}
        select
            source_file,
            path,
            md5(
                source_file || digest || '{{ local_md5(sql) }}'
                || (select {{ config.get("meta").get("version", "''") }})
            ) as file_version
        from {{ ref('stg_data_files') }}
        where reader = '{{ config.get("meta").reader }}'
    {% endset %}

    {% set n_kept = 0 %}
    {% if load_cached_relation(this) is not none and not should_full_refresh() %}
        {% do run_query(
            'delete from ' ~ target ~ ' where file_version not in (select file_version from ('
            ~ files ~ '))'
        ) %}
        {% set n_kept = run_query('select count(*) from ' ~ target)[0][0] %}
    {% endif %}
    {% set new_files %}
        {{ files }}
        {% if n_kept %} and file_version not in (select file_version from {{ target }}) {% endif %}
    {% endset %}
    {% set n_new = run_query('select count(*) from (' ~ new_files ~ ')')[0][0] %}
    {% if n_new %}
        {% do log(this.identifier ~ ': reading ' ~ n_new ~ ' new or changed file(s)', info=true) %}
    {% endif %}

    {% call statement('main') %}
        set variable new_paths = (select list(path) from ({{ new_files }}));
        set variable new_files = (
            select list({{ as_pattern('path') }}) from ({{ new_files }})
        );
        {% if n_kept %}
            insert into {{ target }}
        {% else %}
            create or replace table {{ target }} as
        {% endif %}
        select
            if(
                parsed.filename is null,
                error(files.source_file || ' is empty. Fetch it again or remove it.'),
                files.source_file
            ) as source_file,
            files.file_version,
            parsed.* exclude (filename)
        from ({{ new_files }}) as files
        left join ({{ sql }}) as parsed on files.path = parsed.filename
    {% endcall %}
    {% do adapter.commit() %}
    {{ return({'relations': [target]}) }}
{% endmaterialization %}
