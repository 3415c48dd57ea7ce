{{ config(post_hook="{{ install_functions() }}") }}

select
    regexp_extract(statements.statement, 'macro (\w+)', 1) as function_name,
    statements.statement
from (
    values
    {% for statement in create_functions() %}
        ({{ sql_text(statement) }}){{ ',' if not loop.last }}
    {% endfor %}
) as statements (statement)
