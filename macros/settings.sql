{# Every setting: its default, the kind of value that it takes, and its line in the reference. #}
{% macro all_settings() %}
    {{ return({
        'centre_half_width_m': (0.93, 'half_width', 'A shot this close to the middle is central'),
        'women_competitions': ([], 'names', "Competitions that are women's, where no name says so"),
        'include_training': (true, 'switch', 'Counts training kicks beside match kicks'),
        'include_unrecorded_misses': (false, 'switch', 'Admits seasons that seem to lack misses'),
        'priors': ('informed', 'priors', "`vague` uses brms's defaults"),
        'kick_type_term': (true, 'switch', '`false` fits scoring and height with no terms'),
        'draws': (1000, 'draws', 'The most draws in each chain. A fit may stop at 40% of them'),
        'seed': (2026, 'seed', "The samplers' seed"),
        'selection_competitions': ([], 'names', 'Fits `selection` and `choice` on these alone'),
        'backtest': (true, 'switch', '`false` skips the backtest and its fits'),
        'backtest_last_season': (none, 'season', 'Scores the backtest only after this season'),
    }) }}
{% endmacro %}


{#
    A setting's value: the var spotkick_<name>, or <name> under `spotkick`. Plain var() would also
    find a host project's own `seed`, so a bare name counts only where spotkick is the project.
#}
{% macro setting(name) %}
    {% set scoped = var('spotkick', none) %}
    {% set value = scoped[name] if scoped is mapping and name in scoped else all_settings()[name][0] %}
    {% if project_name == 'spotkick' %}
        {% set value = var(name, value) %}
    {% endif %}
    {{ return(var('spotkick_' ~ name, value)) }}
{% endmacro %}


{# The on-run-start hook. dbt also renders it while parsing, so a slip stops the build at once. #}
{% macro check_settings() %}
    {% set settings = all_settings() %}
    {% set problems = [] %}
    {% for name, (_, kind, _) in settings.items() %}
        {% set value = setting(name) %}
        {% set is_valid, expected = judge_setting(kind, value) %}
        {% if not is_valid %}
            {% do problems.append(
                'The setting ' ~ name ~ ' must be ' ~ expected ~ ', not ' ~ ([value] | string)[1:-1] ~ '.'
            ) %}
        {% endif %}
    {% endfor %}
    {% for name in names_given_as_settings() if name.removeprefix('spotkick_') not in settings %}
        {% do problems.append(
            'There is no setting ' ~ name ~ '. The settings are ' ~ settings | join(', ') ~ '.'
        ) %}
    {% endfor %}
    {% if problems %}
        {% do exceptions.raise_compiler_error(problems | join('\n')) %}
    {% endif %}
{% endmacro %}


{% macro names_given_as_settings() %}
    {% set names = (var('spotkick', none) or {}) | list %}
    {# Other commands may be given vars for an analysis. #}
    {% set are_all_ours = project_name == 'spotkick' and flags.WHICH in ['build', 'run'] %}
    {% for name in invocation_args_dict.get('vars', {}) if name != 'spotkick' %}
        {% if are_all_ours or name.startswith('spotkick_') %}
            {% do names.append(name) %}
        {% endif %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{# Whether a value suits its kind, and the words for what would. #}
{% macro judge_setting(kind, value) %}
    {% set is_names = value is sequence and value is not string and value is not mapping
        and value | reject('string') | list == [] %}
    {% set is_season = modules.re.fullmatch('[12][0-9]{3}([/-][0-9]{2}([0-9]{2})?)?', value | string) %}
    {{ return({
        'switch': (value is boolean, 'true or false, without quotes'),
        'names': (is_names, 'a list of names, such as [Liga F]'),
        'priors': (value in ['informed', 'vague'], 'informed or vague'),
        'draws': (value is integer and 100 <= value <= 100000, 'a whole number from 100 to 100000'),
        'seed': (value is integer and 0 <= value < 2 ** 32, 'a whole number from 0 to 4294967295'),
        'season': (value is none or is_season, 'a season, such as 2020 or 2020/21'),
        'half_width': (
            (value is integer or value is float) and 0 < value < 3.66, 'between 0 and 3.66 metres'
        ),
    }[kind]) }}
{% endmacro %}
