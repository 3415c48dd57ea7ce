{# The post-hook of every fit. Raised from SQL, the message comes with no traceback. #}
{% macro stop_on_error() -%}
    select error(error) from {{ this }} where error is not null
{%- endmacro %}
