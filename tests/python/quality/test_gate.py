"""Our suite and a user's, on small sheets and without dbt."""

import json
from datetime import date
from textwrap import dedent, indent

import great_expectations as gx
import pytest
import yaml
from great_expectations.expectations.row_conditions import Column
from support.models import sheet_models
from support.sheet_files import write_files

from spotkick.quality import validation
from spotkick.quality.gate import SUITE, run_checks
from spotkick.quality.suite import TYPES

SHEETS = {
    "cup.csv": """
        date,season,taker,keeper,team,outcome,minute,foot
        2024-03-01,2024,Ada Ash,Kim Oak,Marsh,goal,10,left
        2024-03-08,2024,Bea Birch,,Marsh,saved,85,right
        2024-03-15,2024,Ada Ash,Kim Oak,Cliff,goal,88,
    """,
    "league.csv": """
        date,season,taker,keeper,team,outcome,minute,foot
        2023-09-01,2023/24,Cy Cedar,Lu Elm,Dale,goal,30,right
    """,
}


class Gate:
    def __init__(self, folder, sheets):
        self.folder, models = folder, sheet_models(write_files(folder, sheets))
        self.session = models.connection
        self.kicks = self.session.table(models.build("int_checked_rows"))

    def run(self):
        results = run_checks(self.kicks, self.folder, self.session, "results")
        self.session.register("latest", results)
        self.session.execute("create or replace table results as from latest")
        return results.to_pylist()

    def failures(self):
        return [row for row in self.run() if not row["success"]]

    def own(self, text):
        """The results of a user's file."""
        (self.folder / "expectations.yml").write_text(text)
        ours = {
            entry["meta"]["check"] for entry in yaml.safe_load(SUITE.read_text())["expectations"]
        }
        return [row for row in self.run() if row["check_name"] not in ours]

    def expect(self, kind, kwargs, **rest):
        return self.own(yaml.dump({"expectations": [{"type": kind, "kwargs": kwargs, **rest}]}))


@pytest.fixture
def gate(tmp_path):
    return Gate(tmp_path, SHEETS)


def sheet(heading, *runs):
    rows = [cells for n, cells in runs for _ in range(n)]
    return "\n".join([f"taker,{heading}", *(f"Ada Ash,{row}" for row in rows)])


@pytest.mark.parametrize(
    ("check", "heading", "sound", "faulty", "n_sound", "n_faulty"),
    [
        ("dive_matches_saved_shot", "shot_zone,dive_zone", "left,left", "left,right", 10, 10),
        ("zone_matches_coordinates", "shot_zone,x_m", "left,-2", "left,2", 10, 10),
        ("goals_are_inside_the_frame", "x_m,z_m", "3,2", "4.2,2", 16, 4),
        ("dominant_side_is_favoured", "foot,shot_zone", "right,left", "left,left", 192, 208),
    ],
)
def test_each_source_is_judged_alone_once_it_has_enough_kicks(
    tmp_path, check, heading, sound, faulty, n_sound, n_faulty
):
    outcome = "saved" if "dive" in check else "goal"
    counts = {
        "enough.csv": (n_sound, n_faulty),
        "one_short.csv": (n_sound - 1, n_faulty + 1),
        "too_few.csv": (0, n_sound + n_faulty - 1),
        "sound.csv": (1000, 0),
    }
    sheets = {
        name: sheet(f"outcome,{heading}", (a, f"{outcome},{sound}"), (b, f"{outcome},{faulty}"))
        for name, (a, b) in counts.items()
    }
    results = {
        row["scope"]: row for row in Gate(tmp_path, sheets).run() if row["check_name"] == check
    }
    assert {scope: row["success"] for scope, row in results.items()} == {
        "all sheets": True,
        "sheets/enough.csv": True,
        "sheets/one_short.csv": False,
        "sheets/sound.csv": True,
    }
    failed = results["sheets/one_short.csv"]
    assert (failed["n_checked"], failed["n_unexpected"]) == (n_sound + n_faulty, n_faulty + 1)
    assert f"sheets/one_short.csv, row {n_sound + 1}." in failed["detail"]


@pytest.mark.parametrize(("n_to_a_side", "is_judged"), [(4, False), (5, True)])
def test_kicks_down_the_middle_say_nothing_of_a_mirror(tmp_path, n_to_a_side, is_judged):
    runs = (20, "saved,centre,centre"), (n_to_a_side, "saved,left,right")
    gate = Gate(tmp_path, {"a.csv": sheet("outcome,shot_zone,dive_zone", *runs)})
    assert [row["n_checked"] for row in gate.failures()] == [5] * is_judged


@pytest.mark.filterwarnings("ignore:Passing a string")
def test_great_expectations_itself_runs_our_file_and_counts_the_same(tmp_path):
    runs = (300, "saved,right,left,left,-2,1"), (150, "saved,right,right,left,-2,-1")
    runs += (30, "goal,left,centre,,0,3"), (9, "goal,,left,right,-3,1")
    gate = Gate(tmp_path, {"a.csv": sheet("outcome,foot,shot_zone,dive_zone,x_m,z_m", *runs)})
    context = gx.get_context(mode="ephemeral")
    batch = context.data_sources.pandas_default.read_dataframe(gate.kicks.df())
    theirs = batch.validate(gx.ExpectationSuite(**yaml.safe_load(SUITE.read_text()))).results
    assert len(gate.failures()) == 2
    assert sorted(
        (row["check_name"], row["success"], row["n_unexpected"]) for row in gate.run()
    ) == sorted(
        (each.expectation_config.meta["check"], each.success, each.result["unexpected_count"])
        for each in theirs
    )


def test_unchanged_rows_are_not_validated_again_and_keep_their_failures(gate, monkeypatch):
    gate.session.execute("update int_checked_rows set outcome = 'Tor' where minute = 85")
    [failure] = gate.failures()
    assert "sheets/cup.csv, row 3, which has 'Tor'" in failure["detail"]
    monkeypatch.delattr(validation, "Validator")
    assert gate.failures() == [failure]


def test_changed_rows_or_a_changed_file_are_validated_again(gate):
    kind, kwargs = "expect_column_values_to_be_between", {"column": "minute", "max_value": 90}
    assert gate.expect(kind, kwargs)[0]["success"]
    assert not gate.expect(kind, kwargs | {"max_value": 80})[0]["success"]
    gate.session.execute("update int_checked_rows set minute = 1")
    assert gate.failures() == []


def test_a_failure_says_what_was_expected_where_it_fails_and_what_to_do(gate):
    [result] = gate.expect(
        "expect_column_values_to_not_be_null",
        {"column": "keeper_name"},
        description="Every kick names its keeper.",
        notes="Ask the scout.",
        severity="warning",
        meta={"check": "keeper_is_named", "owner": "Sam"},
    )
    assert list(result.values())[:-1] == [
        *("keeper_is_named", "all sources", "keeper_name", False, False, 4, 1),
        "Every kick names its keeper. That holds for 3 of 4 kicks. The first to fail is "
        "sheets/cup.csv, row 3, which has nothing. Ask the scout.",
    ]


def bounds(column, low, high):
    return {"column": column, "min_value": low, "max_value": high}


# Each type with kwargs that SHEETS meets, and the change by which it does not.
EXAMPLES = {
    "values_to_be_between": (
        bounds("match_date", date(2023, 9, 1), date(2024, 3, 15)),
        {"strict_max": True},
    ),
    "values_to_be_in_set": (
        {"column": "season", "value_set": [2024], "mostly": 0.75},
        {"mostly": 1},
    ),
    "values_to_not_be_in_set": ({"column": "minute", "value_set": [11]}, {"value_set": [10]}),
    "values_to_match_regex": ({"column": "taker_name", "regex": " "}, {"regex": "^A"}),
    "values_to_not_match_regex": ({"column": "taker_name", "regex": r"\d"}, {"regex": "^A"}),
    "values_to_match_regex_list": (
        {"column": "team", "regex_list": ["a", "i"]},
        {"match_on": "all"},
    ),
    "values_to_not_match_regex_list": (
        {"column": "team", "regex_list": ["z"]},
        {"regex_list": ["a"]},
    ),
    "value_lengths_to_be_between": (bounds("team", 4, 5), {"min_value": 5}),
    "value_lengths_to_equal": ({"column": "population", "value": 3}, {"value": 5}),
    "values_to_be_null": ({"column": "x_m"}, {"column": "foot"}),
    "values_to_not_be_null": ({"column": "team"}, {"column": "foot"}),
    "values_to_be_unique": ({"column": "minute"}, {"column": "team"}),
    "values_to_be_increasing": ({"column": "minute", "mostly": 0.75}, {"mostly": 1}),
    "values_to_be_decreasing": ({"column": "season_year"}, {"strictly": True}),
    "distinct_values_to_be_in_set": (
        {"column": "foot", "value_set": ["left", "right"]},
        {"value_set": ["left"]},
    ),
    "distinct_values_to_contain_set": (
        {"column": "team", "value_set": ["Dale"]},
        {"value_set": ["Fen"]},
    ),
    "distinct_values_to_equal_set": (
        {"column": "season_year", "value_set": [2023, 2024]},
        {"value_set": [2023]},
    ),
    "min_to_be_between": (bounds("minute", 10, 10), {"strict_min": True}),
    "max_to_be_between": (
        bounds("match_date", date(2024, 3, 15), None),
        {"min_value": date(2024, 3, 16)},
    ),
    "mean_to_be_between": (bounds("is_goal", 0.75, 0.75), {"strict_max": True}),
    "median_to_be_between": (bounds("minute", 57, 58), {"max_value": 57}),
    "sum_to_be_between": (bounds("minute", 213, 214), {"min_value": 214}),
    "stdev_to_be_between": (bounds("season_year", 0.4, 0.6), {"min_value": 0.55}),
    "unique_value_count_to_be_between": (bounds("team", 3, 4), {"min_value": 4}),
    "proportion_of_non_null_values_to_be_between": (bounds("foot", 0.75, 1), {"min_value": 0.8}),
    "proportion_of_unique_values_to_be_between": (bounds("team", 0.75, 1), {"min_value": 0.8}),
    "pair_values_to_be_equal": (
        {"column_A": "source", "column_B": "source_file"},
        {"column_B": "team"},
    ),
    "pair_values_a_to_be_greater_than_b": (
        {"column_A": "minute", "column_B": "source_row"},
        {"column_B": "season_year"},
    ),
    "most_common_value_to_be_in_set": (
        {"column": "team", "value_set": ["Marsh"]},
        {"value_set": ["Dale"]},
    ),
    "expect_compound_columns_to_be_unique": (
        {"column_list": ["team", "taker_name"]},
        {"column_list": ["outcome", "taker_name"]},
    ),
    "expect_table_row_count_to_be_between": ({"min_value": 4}, {"min_value": 5}),
    "expect_table_row_count_to_equal": ({"value": 4}, {"value": 3}),
}


def test_every_type_that_is_offered_can_pass_and_fail(gate):
    entries = [
        {"type": kind, "kwargs": given}
        for kind in TYPES
        for kwargs, change in [EXAMPLES[kind.removeprefix("expect_column_")]]
        for given in (kwargs, kwargs | change)
    ]
    results = gate.own(yaml.dump({"expectations": entries}))
    assert [(row["check_name"], row["success"]) for row in results] == [
        (kind, success) for kind in TYPES for success in (True, False)
    ]


def test_a_total_is_judged_for_each_source(gate):
    kind, kwargs = "expect_column_mean_to_be_between", bounds("is_goal", 0.5, 0.9)
    results = gate.expect(kind, kwargs, meta={"per_source": True})
    assert {row["scope"]: (row["success"], row["detail"].split(". ")[-1]) for row in results} == {
        "all sheets": (True, "Found 0.75."),
        "sheets/cup.csv": (True, "Found 0.666667."),
        "sheets/league.csv": (False, "Found 1."),
    }


@pytest.mark.parametrize(
    ("condition", "n_rows"),
    [
        ('team == "Marsh"', 2),
        ('foot != "left"', 3),
        ("minute > 80 and outcome in ['goal', 'post']", 1),
        ("(minute <= 10) | (keeper_name.isnull())", 2),
        ('team not in ["Marsh"] and (foot.notna() or minute >= 89)', 1),
        ('match_date < "2024-03-08"', 2),
        ("is_goal == True", 3),
        ("season == 2024", 3),
        ("minute > source_row", 4),
        ('col("minute") > 80', 2),
        ('team == "`@x`\\" or True"', 0),
    ],
)
def test_a_row_condition_picks_the_rows(gate, condition, n_rows):
    kwargs = {"value": n_rows, "row_condition": condition}
    [result] = gate.expect("expect_table_row_count_to_equal", kwargs)
    assert (result["success"], result["n_checked"]) == (True, n_rows)


def test_a_suite_that_great_expectations_saved_runs_as_it_is(gate):
    late = (Column("minute") > 80) & Column("team").is_in(["Marsh"]) & Column("foot").is_not_null()
    expectation = gx.expectations.ExpectColumnValuesToBeInSet(
        column="outcome", value_set=["goal"], row_condition=late | (Column("team") == "Dale")
    )
    gx.get_context(mode="ephemeral")
    saved = gx.ExpectationSuite("club", [expectation]).to_json_dict()
    [result] = gate.own(json.dumps(saved, indent=2))
    assert (result["is_critical"], result["n_checked"], result["n_unexpected"]) == (True, 2, 1)


def in_set(**kwargs):
    given = {"column": "team", "value_set": ["Marsh"]} | kwargs
    return f"type: expect_column_values_to_be_in_set\nkwargs: {json.dumps(given)}"


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("type: [", "line 2: this is not valid YAML"),
        ("kwargs: {}", "line 2: expectations, entry 1, type: this is missing"),
        (
            "type: expect_column_values_to_be_in_sets",
            "did you mean 'expect_column_values_to_be_in_set'?",
        ),
        (in_set() + "\nseverity: fatal", "line 4: expectations, entry 1, severity: should be"),
        (in_set() + "\nmostly: 0.5", "'mostly' is not a key here"),
        (
            in_set(column="taker"),
            "line 2: expectations, entry 1: 'taker' is not a column; did you mean 'taker_name'?",
        ),
        (in_set(column="minute"), "minute holds numbers, not 'Marsh'"),
        (in_set(column=None), "column: field required"),
        (in_set(value_set="Marsh"), "expected a list"),
        (in_set(mostli=0.5), "'mostli' is not one of its kwargs; did you mean 'mostly'?"),
        (in_set(mostly=50), "entry 1, expect_column_values_to_be_in_set: mostly:"),
        (in_set(row_condition="team = 'Marsh'"), "`team = 'Marsh'` is not understood"),
        (in_set(row_condition="team == Marsh"), "'Marsh' is not a column"),
        (in_set(row_condition="team > minute"), "compares values of two kinds"),
        (in_set(row_condition="match_date > '1/2/24'"), "holds dates such as 2024-08-17"),
        (
            "type: expect_column_mean_to_be_between\nkwargs: {column: team, min_value: 1}",
            "Great Expectations says",
        ),
        (
            "type: expect_column_values_to_match_regex\nkwargs: {column: team, regex: (}",
            "Great Expectations says",
        ),
        ("type: expect_column_values_to_be_between\nkwargs: {column: minute}", "min_value"),
    ],
)
def test_a_mistake_in_the_file_stops_the_build_and_is_named(gate, entry, said):
    [result] = gate.own("expectations:\n  - " + indent(dedent(entry), "    ").lstrip())
    assert (result["scope"], result["is_critical"], result["success"]) == (
        "expectations.yml",
        True,
        False,
    )
    assert said in result["detail"]


@pytest.mark.parametrize(
    "entry",
    [
        in_set(row_condition="minute.to_csv('FILE').isnull()", condition_parser="pandas"),
        in_set(
            row_condition={"type": "pass_through", "pass_through_filter": "team.to_csv('FILE')"}
        ),
        in_set(
            row_condition={
                "type": "nullity",
                "column": {"name": "team.to_csv('FILE')"},
                "is_null": True,
            }
        ),
        in_set(value_set={"$PARAMETER": "now()"}),
        in_set(result_format="COMPLETE"),
        "type: unexpected_rows_expectation\nkwargs: {unexpected_rows_query: copy t to 'FILE'}",
        "type: expect_column_values_to_match_json_schema\nkwargs: {column: note}",
        "type: !!python/object/apply:os.mkdir [FILE]",
    ],
)
def test_a_file_can_only_compare(gate, entry):
    file = gate.folder / "written"
    [result] = gate.own(
        "expectations:\n  - " + indent(entry, "    ").lstrip().replace("FILE", str(file))
    )
    assert (result["check_name"], result["success"]) == ("suite_can_be_run", False)
    assert not file.exists()


def test_an_empty_file_adds_nothing(gate):
    assert gate.own("# None yet.\nexpectations:\n") == []
    assert gate.failures() == []
