"""From two team names to a match file."""

from datetime import date

import duckdb
import pytest
import yaml
from support.made_up import AWAY, HOME
from support.report import edited_copy
from support.scouted import LATELY

from spotkick.pages.plan import FOLDER
from spotkick.pages.plan.draft import draft_match
from spotkick.pages.plan.match_file import Match
from spotkick.pages.shell.published import open_published
from spotkick.read.yaml_file import parse_yaml


def ids(players):
    return [player["player_id"] for player in players]


def drafted(published, team="Home"):
    with duckdb.connect(published, read_only=True) as connection:
        sql = "select player_id, slot from draft_squads([?])"
        return dict(connection.execute(sql, [team]).fetchall())


def test_two_names_give_the_latest_elevens_and_say_how_old_they_are(tie):
    us, them = tie.data["us"], tie.data["them"]
    assert (ids(us["on_pitch"]), ids(them["on_pitch"])) == ([*HOME, "home_gk"], [*AWAY, "away_gk"])
    assert (ids(us["bench"]), ids(us["bench_keepers"])) == (["star"], ["great_gk"])
    assert them["bench"] == []
    assert [player["shirt"] for player in them["on_pitch"]] == [*range(2, 12), 1]
    assert tie.says(f"Away FC: .* is 3 months old, from {LATELY.day} {LATELY:%B %Y}")
    # The two Paulinhos can be told apart only by id.
    theirs = yaml.safe_load(tie.file(".yml").read_text(encoding="utf-8"))["them"]["players"]
    assert theirs[:3] == [
        {"id": "away1", "shirt": 2},
        {"id": "away2", "shirt": 3},
        {"name": "Paulinho Junior", "shirt": 4},
    ]


def test_a_thin_old_squad_is_marked_and_an_edited_file_is_never_replaced(run_plan):
    teams = ["--us", "Home Women", "--them", "Away"]
    run = run_plan(teams)
    first = run.file("home-fc-v-away-fc-women.yml")
    text = first.read_text(encoding="utf-8")
    assert text.count("NOT SEEN FOR TWO YEARS") == 13
    assert "keeper: unknown" in text
    assert run.says("Away FC: the squad on record is over 2 years old.*None of them.*5 places to")
    assert run.data["odds"]["n_kicking"] == 11

    edited = text.replace("keeper: unknown", "keeper: {new: Jo Glove}")
    first.write_text(edited, encoding="utf-8")
    assert run_plan(teams).says("home-fc-v-away-fc-women-2.yml")
    assert first.read_text(encoding="utf-8") == edited


@pytest.mark.parametrize(
    ("us", "them", "reason"),
    [
        ("Home", "Awey", 'Unknown team "Awey".*Did you mean Away FC'),
        ("Home", "home fc", "--us and --them are both Home FC"),
        ("Home", "new:", "needs a name"),
    ],
)
def test_a_team_that_cannot_be_meant_is_named(run_plan, us, them, reason):
    run = run_plan(["--us", us, "--them", them])
    assert (run.exit_code, bool(run.says(reason))) == (1, True), run.output
    assert not run.folder.exists()


def test_a_transfer_leaves_the_squad_and_a_call_up_does_not(scouted_warehouse, tmp_path):
    published = edited_copy(
        scouted_warehouse,
        tmp_path,
        f"""insert into squads (population, team, player_id, last_seen, is_national_team, is_listed)
        values ('men', 'Elsewhere', 'home1', date '{LATELY}' + 9, false, false),
            ('men', 'England', 'home2', date '{LATELY}' + 9, true, false)""",
    )
    slots = drafted(published)
    assert ("home1" in slots, slots["home2"], slots["star"]) == (False, "pitch", "pitch")


def test_a_kick_in_a_new_season_leaves_the_latest_bench(scouted_warehouse, tmp_path):
    kicked = """update squads set last_year = last_year - 1 where player_id != 'home1'"""
    assert drafted(edited_copy(scouted_warehouse, tmp_path, kicked)) == drafted(scouted_warehouse)


def test_a_full_list_in_players_csv_is_the_squad(scouted_warehouse, tmp_path):
    listing = "update squads set is_listed = player_id not in ('home3', 'home_gk')"
    slots = drafted(edited_copy(scouted_warehouse, tmp_path, listing))
    assert set(slots) == {*HOME, "star", "great_gk"} - {"home3"}
    assert slots["great_gk"] == "keeper"


def test_of_our_squad_with_no_lineup_the_best_are_on_the_pitch(scouted_warehouse, tmp_path):
    listing = """
        update squads set is_listed = true, last_started = null, last_seen = null;
        delete from taker_rankings;
        delete from keeper_rankings;
        insert into taker_rankings (population, player_id, rank)
        select 'men', player_id, if(player_id = 'home1', 2, 1) from squads;
        insert into keeper_rankings (population, player_id, rank)
        values ('men', 'great_gk', 2), ('men', 'home_gk', 1)"""
    published = edited_copy(scouted_warehouse, tmp_path, listing)
    with open_published(published, FOLDER) as tables:
        text = draft_match("Home FC", "Away FC", "men", tables, date.today()).text
    bench = yaml.safe_load(text)["us"]["bench"]
    assert {player["shirt"] for player in bench} == {2, 13}  # home1 and great_gk


def test_a_short_name_from_long_ago_means_the_club_that_plays_on(scouted_warehouse, tmp_path):
    published = edited_copy(
        scouted_warehouse,
        tmp_path,
        """insert into squads (population, team, player_id, last_year, is_listed)
        values ('men', 'Home', 'unseen', 1996, false);
        update team_spellings set plain_name = 'home town' where team = 'Home FC';
        insert into team_spellings values ('men', 'Home', 'home', 1)""",
    )
    assert "home1" in drafted(published)


def test_names_stay_text_in_the_match_file(scouted_warehouse, tmp_path):
    awkward = ["null", "A: {b}, #c\nthem: x", "- 'q\" ", "Sam@Home", "new:Sam Lee", "unknown"]
    renaming = "".join(
        f"update {table} set player_name = $${name}$$ where player_id = '{player}';"
        for player, name in zip(HOME, awkward, strict=False)
        for table in ("players", "squads")
    )
    with open_published(edited_copy(scouted_warehouse, tmp_path, renaming), FOLDER) as published:
        draft = draft_match("Home", "new:../a: [b]\n# c", None, published, date.today())
    match = parse_yaml(draft.text, Match)
    assert [player.id for player in match.us.players[:6]] == HOME[:6]
    assert (match.them.name, draft.name) == ("new:../a: [b]\n# c", "home-fc-v-a-b-c")
