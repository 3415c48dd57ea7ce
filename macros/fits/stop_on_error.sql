{# The post-hook of the models that wait for fits. Raised from SQL, the message comes with no traceback. #}
{% macro stop_on_error() -%}
    select error(error) from {{ this }} where error is not null
{%- endmacro %}
