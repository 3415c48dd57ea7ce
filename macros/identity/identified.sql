{# One kind of finding of `identities`, such as 'teams'. spotkick.identity.tables lists them. #}
{% macro identified(part) -%}
    (select unnest("{{ part }}") from {{ ref('identities') }} where "{{ part }}" is not null)
{%- endmacro %}

{# Which provider's id and fields are preferred: the feeds, richest first, and then sheets. #}
{% macro provider_rank(provider) -%}
    coalesce(list_position(['{{ kick_sources() | join("', '") }}'], {{ provider }}), 99)
{%- endmacro %}

{# A name in a mapping file's `overlaps` means the sources that, written so, start with it. #}
{% macro as_folder(name) -%}
    (lower(replace(rtrim({{ name }}, '/'), '#', '/')) || '/')
{%- endmacro %}
