{{ config(
    pre_hook="{{ attach_earlier_file() }}",
    post_hook=after_commit("detach database if exists spotkick_earlier"),
) }}

with present as (
    {{ build_facts(
        ref('kicks'), ref('sources'), ref('data_issues'),
        ref('taker_rankings'), ref('keeper_rankings'), ref('build_info')
    ) }}
)

select
    *,
    true as is_present
from present
{% if earlier_file() %}
    union all
    select
        *,
        false as is_present
    from (
        {{ build_facts(
            'spotkick_earlier.kicks', 'spotkick_earlier.sources', 'spotkick_earlier.data_issues',
            'spotkick_earlier.taker_rankings', 'spotkick_earlier.keeper_rankings',
            'spotkick_earlier.build_info'
        ) }}
    )
{% endif %}
