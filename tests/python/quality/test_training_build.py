"""A whole build in which the women have only trained, and every kick of the men is excluded."""

import pytest
from support.dbt import dbt_build, query
from support.plans import plan_in

from spotkick.pages.report.page import render_report

pytestmark = pytest.mark.slow

GOALS_OF_40 = {"Anvil": 38, "Bobbin": 30, "Cog": 24, "Dowel": 22, "Eyelet": 18, "Ferrule": 12}


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    sheets = tmp_path_factory.mktemp("data") / "sheets"
    sheets.mkdir()
    rows = [
        f"women,training,{taker},{['Gasket', 'Hasp'][n % 2]},{'goal' if n < goals else 'saved'}"
        for taker, goals in GOALS_OF_40.items()
        for n in range(40)
    ]
    rows += [f"men,in_play,Taker {n},Keeper {n},saved" for n in range(25)]
    (sheets / "club.csv").write_text(
        "\n".join(["population,kick_type,taker,keeper,outcome", *rows])
    )
    return dbt_build(tmp_path_factory.mktemp("warehouse"), data=sheets.parent)


def test_training_has_its_own_level_and_a_match_has_the_priors(build):
    ranked = query(
        build.published,
        "select player_name, n_successes, is_from_training from taker_rankings order by rank",
    )
    assert ranked == [(taker, goals, True) for taker, goals in GOALS_OF_40.items()]
    [(in_table, in_play, in_training, goals)] = query(
        build.published,
        """select
            (select prob_median from taker_rankings where player_name = 'Cog'),
            (select estimate from matchup('Cog', 'new:Ingot')),
            (select estimate from matchup('Cog', 'new:Ingot', kick_type := 'training')),
            (select goals_scored from player_records(['Cog']))""",
    )
    # Cog scores 60%, and so does the squad. The prior has 77% in a match.
    assert in_training == pytest.approx(0.6, abs=0.05)
    assert [in_table, in_play] == pytest.approx([0.77, 0.76], abs=0.02)
    assert goals == 24


def test_the_log_the_report_and_the_plan_say_so(build, tmp_path):
    assert "The women are ranked on 240 training kicks" in build.output
    assert "The men cannot be ranked" in build.output
    assert "(men): skipped. Every kick is left out" in build.output

    women, men = render_report(build.published).split("<article data-population=")[1:3]
    assert "60% of these training kicks went in" in women
    assert "From training" in women
    assert "Every kick is left out (picked_for_saves)" in men
    assert "From training" not in men
    assert "The squad in training" in women
    assert "No training kick of the men counts" in men

    takers = list(GOALS_OF_40)[:5]
    opponents = [{"new": f"Rival {letter}"} for letter in "ABCDE"]
    squads = {
        "us": {"keeper": "Gasket", "players": takers},
        "them": {"keeper": "Hasp", "players": opponents},
    }
    plan = plan_in(tmp_path, build.published, squads)
    assert plan.says("rests on training: .* is assumed"), plan.output
    assert "38 of 40 in training" in plan.file("dossier.html").read_text(encoding="utf-8")
