"""The four feeds on real matches, against a separate reader's answers and published totals."""

import csv

import pytest
from support.dbt import dbt_build

pytestmark = pytest.mark.slow

EXACT_COLUMNS = ["source_taker_id", "source_keeper_id", "outcome", "foot", "dive_zone"]
# Off target with BlockedX: the feed's coordinates for these are a filler.
BLOCKED_MATCHES = {"1891173", "1640870", "1866231"}
# Messi passes to Suárez. The reference puts the end of the pass in the goal's plane.
PASSED_MATCH = "266254"

PUBLISHED_KICKS = """
    select kicks.*, list(risk_sets.source_player_id) as on_pitch
    from kicks left join risk_sets using (kick_id)
    where source = ? group by all
"""
# The feeds overlap, so a feed's own reading of a shared kick is only in the rows before merging.
SOURCE_KICKS = """
    select kicks.*, list(lineup.source_player_id) as on_pitch
    from staging.stg_kicks as kicks
    left join staging.stg_on_pitch as lineup using (source_file, source_row)
    where kicks.source = ? group by all
"""


@pytest.fixture(scope="module")
def build(tmp_path_factory, real_data):
    data = tmp_path_factory.mktemp("feeds")
    for feed in ("whoscored", "opta", "statsbomb", "wyscout"):
        (data / feed).symlink_to(real_data / feed / feed)
    return dbt_build(
        tmp_path_factory.mktemp("w"), data=data, select="+risk_sets +data_issues +stg_appearances"
    )


@pytest.mark.parametrize(
    ("feed", "query", "n_kicks"),
    [
        ("whoscored", PUBLISHED_KICKS, 775),
        ("opta", PUBLISHED_KICKS, 46),
        ("statsbomb", SOURCE_KICKS, 319),
    ],
    ids=["whoscored", "opta", "statsbomb"],
)
def test_every_kick_equals_the_reference(build, reference, feed, query, n_kicks):
    frame = build.frame(query, [feed]).astype(object)
    kicks = {
        (kick["source_match_id"], kick["kick_number"]): kick
        for kick in frame.where(frame.notna(), None).to_dict("records")
    }
    with (reference / f"{feed}_kicks.csv").open(encoding="utf-8") as file:
        answers = list(csv.DictReader(file))
    assert len(frame) == len(answers) == n_kicks

    for answer in answers:
        key = answer["source_match_id"], int(answer["kick_number"])
        kick = kicks[key]
        assert [kick[name] or "" for name in EXACT_COLUMNS] == [
            answer[name] for name in EXACT_COLUMNS
        ], key
        assert (kick["kick_type"] == "shootout") == (answer["is_shootout"] == "true"), key
        assert sorted(kick["on_pitch"]) == sorted(answer["on_pitch"].split()), key
        if key[0] == PASSED_MATCH and kick["outcome"] == "off_target":
            assert (kick["shot_zone"], kick["x_m"], kick["z_m"]) == (None, None, None)
            continue
        assert kick["shot_zone"] == answer["shot_zone"], key
        if key[0] in BLOCKED_MATCHES and kick["x_m"] is None:
            assert kick["outcome"] == "off_target", key
            continue
        for name in ("x_m", "z_m"):
            expected = pytest.approx(float(answer[name]), abs=0.01) if answer[name] else None
            assert kick[name] == expected, key


def test_everyone_in_optas_squads_has_a_name(build):
    names = "select count(*), count(player_name) from staging.stg_appearances where source = 'opta'"
    [(n_listed, n_named)] = build.query(names)
    assert n_named == n_listed > 39 * 35


@pytest.mark.parametrize("name", ["Cavani", "Falcao"])
def test_a_taker_in_opta_and_wyscout_is_one_player(build, name):
    [(sources,)] = build.query(
        "select list(distinct source) from kicks where contains(taker_name, ?) group by taker_id",
        [name],
    )
    assert {"opta", "wyscout"} <= set(sources)


def test_only_the_blocked_whoscored_kicks_lack_coordinates(build):
    unplaced = "select source_match_id from kicks where source = 'whoscored' and x_m is null"
    assert sorted(match for (match,) in build.query(unplaced)) == sorted(BLOCKED_MATCHES)


def test_wyscout_gives_its_known_totals_with_a_keeper_on_every_kick(build):
    kicks = build.frame(SOURCE_KICKS, ["wyscout"])
    assert kicks.outcome.value_counts().to_dict() == {
        "goal": 477,
        "saved": 134,
        "off_target": 26,
        "post": 21,
    }
    assert (kicks.kick_type == "shootout").sum() == 76
    assert kicks.keeper_name.notna().all()
    assert not kicks.taker_name.str.contains("\\", regex=False).any()
    assert all(kick.source_taker_id in kick.on_pitch for kick in kicks.itertuples())
    assert set(kicks.on_pitch.map(len)) == {10, 11}


def test_statsbomb_and_wyscout_agree_on_the_state_of_world_cup_matches(build):
    pairs = build.query("""
        select
            (a.minute, a.score_difference, a.outcome = 'goal'),
            (b.minute, b.score_difference, b.outcome = 'goal')
        from staging.stg_kicks as a
        join staging.stg_kicks as b using (match_date, team, kick_number, kick_type)
        where a.source = 'statsbomb' and b.source = 'wyscout' and kick_type = 'in_play'
    """)
    assert len(pairs) > 25
    assert [statsbomb for statsbomb, _ in pairs] == [wyscout for _, wyscout in pairs]


def test_the_feeds_lose_no_kick_to_exclusion_and_have_only_their_known_gaps(build):
    assert build.query("select count(excluded_reason) from kicks") == [(0,)]
    assert build.query("select source_file, issue from data_issues order by all") == [
        # The 2005 final, whose last kick the feed lacks.
        ("statsbomb/events/2302764.json", "partial_shootout"),
        ("statsbomb/events/265905.json", "match_not_listed"),
        ("statsbomb/events/266466.json", "match_not_listed"),
        # Wyscout's label is the middle of the goal, where StatsBomb measures a corner or an edge.
        *[("wyscout/events_World_Cup.json", "height_against_coordinates")] * 3,
        ("wyscout/events_World_Cup.json", "zone_against_coordinates"),
    ]


def test_every_side_starts_eleven_with_one_keeper_and_plays_the_whole_match(build):
    sides = build.frame("""
        select
            source,
            source_match_id,
            count_if(is_starter) as starters,
            count_if(is_starter and position = 'goalkeeper') as keepers,
            sum(minutes) / if(max(minutes) > 90, 120, 90) as mean_on_pitch
        from staging.stg_appearances group by source, source_match_id, team
    """)
    # Pappalardo et al. count 1,941 matches.
    n_matches = {"whoscored": 662, "opta": 39, "statsbomb": 179, "wyscout": 1941}
    assert (sides.source.value_counts() / 2).to_dict() == n_matches
    assert set(sides.starters) == {11}
    # Wyscout's lineup of Augsburg in 2516947 lacks its keeper.
    assert sides[sides.keepers != 1].source_match_id.tolist() == ["2516947"]
    assert sides.mean_on_pitch.between(9.5, 11.06).all()
    assert sides.mean_on_pitch.median() == 11


def test_well_known_players_have_their_shirts_feet_and_countries(build):
    def usual(source, name, columns):
        query = (
            f"select {columns} from staging.stg_appearances where source = ? and player_name = ?"
        )
        return build.query(query, [source, name])[0]

    columns = "mode(shirt), mode(position), sum(n_left) > sum(n_right), mode(is_captain)"
    assert usual("whoscored", "Martin Ødegaard", columns) == (8, "midfielder", True, True)
    assert usual("whoscored", "Mohamed Salah", columns) == (11, "forward", True, False)
    assert usual("whoscored", "Bruno Fernandes", columns) == (8, "midfielder", False, True)
    assert usual("statsbomb", "Harry Kane", columns)[1:3] == ("forward", False)
    # Wyscout gives him a Spanish passport.
    columns = "mode(nationality), mode(birth_year), mode(stated_foot)"
    assert usual("wyscout", "Lionel Messi", columns) == ("Argentina", 1987, "left")


def test_statsbomb_and_wyscout_agree_on_minutes_at_the_world_cup(build):
    [(n_players, share_close)] = build.query("""
        select count(*), avg((abs(a.minutes - b.minutes) <= 2)::integer)
        from staging.stg_appearances as a
        join staging.stg_appearances as b using (match_date, team, player_name)
        where a.source = 'statsbomb' and b.source = 'wyscout'
    """)
    assert n_players > 500
    assert share_close > 0.97


def test_the_foot_of_other_events_is_the_foot_of_penalties(build):
    agreement = build.query("""
        with seen as (
            select source, source_player_id as id, sum(n_left) - sum(n_right) as lead
            from staging.stg_appearances group by all
        ),
        takers as (
            select source, source_taker_id as id, mode(foot) as foot
            from staging.stg_kicks group by all
        )
        select avg(((lead > 0) = (foot = 'left'))::integer)
        from seen join takers using (source, id) where lead != 0 group by source
    """)
    assert len(agreement) == 4
    assert min(agreement) > (0.9,)
