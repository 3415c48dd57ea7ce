{{ config(post_hook="{{ install_functions() }}") }}

select statements.*
from (
    values
    {% for statement in create_functions() %}
        ({{ loop.index }}, {{ sql_text(statement) }}){{ ',' if not loop.last }}
    {% endfor %}
) as statements (place, statement)
