{# Every var of the project, and the kind of value it takes. #}
{% macro setting_kinds() %}
    {{ return({
        'centre_half_width_m': 'half_width',
        'women_competitions': 'names',
        'include_training': 'switch',
        'include_unrecorded_misses': 'switch',
        'priors': 'priors',
        'kick_type_term': 'switch',
        'draws': 'draws',
        'seed': 'seed',
        'selection_competitions': 'names',
        'backtest': 'switch',
        'backtest_last_season': 'season',
    }) }}
{% endmacro %}


{# The on-run-start hook. dbt also renders it while parsing, so a slip stops the build at once. #}
{% macro check_settings() %}
    {% set kinds = setting_kinds() %}
    {% set problems = [] %}
    {% for name, kind in kinds.items() %}
        {% set value = var(name) %}
        {% set is_valid, expected = judge_setting(kind, value) %}
        {% if not is_valid %}
            {% do problems.append(
                'The setting ' ~ name ~ ' must be ' ~ expected ~ ', not ' ~ ([value] | string)[1:-1] ~ '.'
            ) %}
        {% endif %}
    {% endfor %}
    {# Other commands may be given vars for an analysis. #}
    {% if flags.WHICH in ['build', 'run'] %}
        {% for name in invocation_args_dict.get('vars', {}) if name not in kinds %}
            {% do problems.append(
                'There is no setting ' ~ name ~ '. The settings are ' ~ kinds | join(', ') ~ '.'
            ) %}
        {% endfor %}
    {% endif %}
    {% if problems %}
        {% do exceptions.raise_compiler_error(problems | join('\n')) %}
    {% endif %}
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
