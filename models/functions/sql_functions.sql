{{ config(post_hook="{{ install_functions() }}") }}

select
    regexp_extract(statement, 'macro (\w+)', 1) as function_name,
    statement
from (
    values
    {% for statement in create_functions() %}
        ({{ sql_text(statement) }}){{ ',' if not loop.last }}
    {% endfor %}
) as statements (statement)
