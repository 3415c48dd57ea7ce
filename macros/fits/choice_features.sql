{#
    What was known of each of `present` (occasion, player_id, team, asked_on), the players on the
    pitch for a kick. The fit and the SQL functions share this. `history` has the kicks with their
    `known_on`.

    `slot_kicks` is a list, of his kicks in each of a shootout's first five slots.
#}
{% macro choice_features(present, history, risk_sets, players, shootouts) -%}
    {%- set faded = 'pow(0.5, (p.asked_on - h.known_on) / 365)' -%}
    {%- set for_team = "h.kick_type = 'in_play' and h.team is not distinct from p.team" -%}
    with taken as (
        select
            p.occasion,
            p.player_id,
            sum({{ faded }}) filter (where h.kick_type = 'in_play') as n_in_play,
            sum({{ faded }}) filter (where {{ for_team }}) as n_for_team,
            count(*) as n_ever,
            -- Shootouts are rare, so they are remembered twice as long.
            sum(sqrt({{ faded }})) filter (where h.kick_type = 'shootout') as n_in_shootouts,
            {%- for slot in range(1, 6) %}
                sum(sqrt({{ faded }})) filter (where s.team_kick_number = {{ slot }})
                    as n_in_slot_{{ slot }},
            {%- endfor %}
            max(h.known_on) filter (where {{ for_team }}) as latest_day,
            max(h.known_on) filter (where {{ for_team }} and not h.is_goal) as latest_miss_day
        from {{ present }} as p
        inner join {{ history }} as h on p.player_id = h.taker_id and p.asked_on >= h.known_on
        -- Where some of a shootout's kicks are missing, the slots of the rest are not known.
        left join {{ shootouts }} as s on h.kick_id = s.kick_id and s.is_complete
        group by p.occasion, p.player_id
    ),

    passed as (
        select
            p.occasion,
            p.player_id,
            sum({{ faded }}) as n_for_a_rival
        from {{ present }} as p
        inner join {{ risk_sets }} as r on p.player_id = r.player_id and not r.is_taker
        inner join {{ history }} as h on r.kick_id = h.kick_id and p.asked_on >= h.known_on
        semi join {{ present }} as rival on p.occasion = rival.occasion and h.taker_id = rival.player_id
        where h.kick_type = 'in_play'
        group by p.occasion, p.player_id
    ),

    compared as (
        select
            t.*,
            t.latest_day = max(t.latest_day) over (partition by t.occasion) as is_latest
        from taken as t
    )

    select
        p.occasion,
        p.player_id,
        {%- for name, holds in {
            'forward': "who.position = 'forward'",
            'defender': "who.position = 'defender'",
            'central_attacker': "who.position_detail in ('striker', 'attacking_midfielder')",
            'holding': "who.position_detail in ('centre_back', 'defensive_midfielder')",
            'ever_took': 't.n_in_play > 0',
            'took_latest': 't.is_latest',
            'missed_latest': 't.is_latest and t.latest_miss_day = t.latest_day',
        }.items() %}
            coalesce({{ holds }}, false)::double as {{ name }},
        {%- endfor %}
        {%- for name, count in {
            'kicks': 't.n_in_play',
            'team_kicks': 't.n_for_team',
            'passed_over': 'passed.n_for_a_rival',
            'shootout_kicks': 't.n_in_shootouts',
            'career_kicks': 't.n_ever',
        }.items() %}
            {{ log_count(count) }} as {{ name }},
        {%- endfor %}
        [
            {%- for slot in range(1, 6) %}{{ log_count('t.n_in_slot_' ~ slot) }}, {% endfor -%}
        ] as slot_kicks,
        coalesce(t.player_id, passed.player_id) is not null as has_record
    from {{ present }} as p
    left join {{ players }} as who on p.player_id = who.player_id
    left join compared as t on p.occasion = t.occasion and p.player_id = t.player_id
    left join passed on p.occasion = passed.occasion and p.player_id = passed.player_id
{%- endmacro %}


{# To a twentieth, so that many candidates are alike and share their arithmetic. #}
{% macro log_count(count) -%}
    round(20 * ln(1 + coalesce({{ count }}, 0))) / 20
{%- endmacro %}
