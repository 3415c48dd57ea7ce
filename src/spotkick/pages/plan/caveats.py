"""What a reader must know before trusting any figure."""

from collections.abc import Iterator
from types import SimpleNamespace as Row

from spotkick.pages.plan.answers import Plan
from spotkick.pages.plan.records import in_training
from spotkick.pages.plan.squads import Side, ids, is_stale
from spotkick.pages.plan.wording import age, and_list
from spotkick.pages.shell.formats import chance, counted, day

ASSUMED_LINK = "How far training carries into a match is assumed, as no public data shows it."
ASSUMPTIONS = {
    ("conversion", "intercept"): "the scoring rate",
    ("conversion", "shootout_term"): "how much harder shootouts are",
    ("conversion", "taker_sd"): "how much takers differ",
    ("conversion", "keeper_sd"): "how much keepers differ",
    ("conversion", "shootout_carry"): "how much of a player's skill reaches a shootout",
    ("conversion", "experience_term"): "what a regular taker adds",
    ("conversion", "shootout_standard_term"): "what a higher standard is worth",
    ("placement", "phi"): "how much takers' placement differs",
    ("placement", "non_dominant_logit"): "the pull of the dominant side",
    ("dive", "stop_side_matched"): "what a right guess is worth",
    ("dive", "stop_centre_stayed"): "what staying up is worth",
    ("choice", "shootout_scale"): "how shootout takers are picked",
}


def caveats(plan: Plan) -> list[str]:
    found = [*_standards(plan), *_training(plan), *keepers_caveats(plan)]
    if "placement" in plan.skipped:
        found.append(f"Where takers shoot could not be worked out: {plan.skipped['placement']}")
    found += [plan.skipped[model] for model in ("choice", "dive") if model in plan.failed]
    if len(plan.us.on_pitch) != len(plan.them.on_pitch):
        found.append(
            f"The larger side drops its last outfield players, to {plan.odds.n_kicking} a side."
        )
    if plan.asks_for_selection:
        found.append("`model: selection` is passed over, as its chances are far too low.")
    assumed = {(row.model, row.parameter) for row in plan.assumed}
    if not plan.odds_between_equals:
        assumed.discard(("conversion", "shootout_standard_term"))
    if words := [words for parameter, words in ASSUMPTIONS.items() if parameter in assumed]:
        found.append(f"Mostly assumed, not measured in this data: {'; '.join(words)}.")
    return [*found, *_newcomers(plan.us), *_newcomers(plan.them), *_data_ends(plan)]


def _standards(plan: Plan) -> Iterator[str]:
    """A standard that was worked out, and makes a difference, may be out of date."""
    if not plan.odds_between_equals:
        return
    lower = plan.us if plan.odds.our_standard == "lower" else plan.them
    if not lower.stated_standard:
        yield (
            f"{lower.name}: nothing on record shows a top-flight side. "
            "If it is one, give it `standard: top_flight` in the match file."
        )


def _training(plan: Plan) -> Iterator[str]:
    if "training" in plan.failed:
        yield f"The chances leave training out: {plan.skipped['training']}"
    elif plan.trained:
        ranges = [
            f"{' to '.join(dict.fromkeys(map(chance, (min(weights), max(weights)))))} for {role}s"
            for role in ("taker", "keeper")
            if (weights := [x.training_weight for x in plan.trained if x.role == role])
        ]
        yield f"Share of a figure that rests on training: {', '.join(ranges)}. {ASSUMED_LINK}"
    elif any(kick.is_in_record for own in plan.taken.values() for kick in in_training(own.kicks)):
        yield "Training kicks are shown but do not count, as the setting include_training is false."


def _newcomers(side: Side) -> Iterator[str]:
    new = [player for player in side.everyone if player.is_new and not player.is_unnamed]
    if new and not side.is_new and not all(player.is_new for player in side.everyone):
        yield f"{side.name}, taken as new: {', '.join(player.player_name for player in new)}."


def near_misses(plan: Plan) -> Iterator[str]:
    """For the analyst alone, as they give ids."""
    for player in plan.everyone:
        if others := " or ".join(player.near_misses):
            yield f"{player.player_name} is taken as new. Give the id if this is {others}."


def _data_ends(plan: Plan) -> list[str]:
    ends = {row.scope: row for row in plan.held if row.scope != "team"}
    if not (whole := ends.get("all")):
        return []
    sentence = f"All penalties on record: {_span(whole)}."
    if (clubs := ends.get("clubs")) and clubs.last_season != whole.last_season:
        sentence += f" Those for clubs end with {clubs.last_season}."
    return [sentence]


def _span(held: Row) -> str:
    seasons = " to ".join(dict.fromkeys([held.first_season, held.last_season]))
    return f"{seasons}, the last on {day(held.last_date)}" if held.last_date else seasons


def keepers_caveats(plan: Plan) -> list[str]:
    """Those that bear on a dive."""
    found, theirs = [], ids(plan.them.everyone)
    if any(tell.shot_zone and tell.player_id in theirs for tell in plan.tells):
        found.append("Where one of theirs has a tell that you can see, it outranks the call.")
    if any(map(plan.has_trained, theirs)):
        found.append("Some of their records are from training: a match may be different.")
    if {"placement", "dive"} & set(plan.failed):
        found.append("There are no dive calls, as a model behind them did not converge.")
    elif plan.calls_are_assumed:
        found.append(
            "The rule for each foot is assumed from professional football: "
            "this data has no match kick with both a foot and a direction."
        )
    elif "placement" in plan.skipped:
        found.append("There are too few feet and shot directions on record for dive calls.")
    return found


def squad_age(plan: Plan, side: Side) -> str:
    """How old the warehouse's knowledge of a squad is."""
    known = [player for player in side.everyone if not player.is_new]
    held = [row for row in plan.held if row.team and row.team == side.name_on_record]
    kicks = [f"Its penalties, for and against: {_span(row)}." for row in held]
    if not known:
        nobody = "named" if side.is_blank else "on record"
        typical = f"{side.name}: nobody is {nobody}, so each is taken as a typical player."
        return " ".join([typical, *kicks])
    on, sentences = plan.match_date or plan.made_on, []
    if seen := side.last_seen:
        # Such a day stands for a season that has no dates.
        is_season = (seen.month, seen.day) == (12, 31)
        latest = f"the season that began in {seen.year}" if is_season else day(seen)
        warning = " Check every name." if is_stale(seen, on) else ""
        sentences.append(f"the squad on record is {age(seen, on)} old, from {latest}.{warning}")
    else:
        sentences.append("no dated squad is on record under this name.")
    stale = [player.player_name for player in known if player.is_stale]
    if len(stale) == len(known):
        sentences.append("None of them has been seen for two years.")
    elif stale:
        who = and_list(stale) if len(stale) <= 4 else counted(len(stale), "player")
        sentences.append(f"Not seen anywhere for two years: {who}.")
    if n_unnamed := sum(player.is_unnamed for player in side.everyone):
        sentences.append(f"{counted(n_unnamed, 'place')} to fill.")
    return f"{side.name}: {' '.join(sentences + kicks)}"


def credits(plan: Plan) -> list[str]:
    return [f"{source.credit.rstrip('.')}." for source in plan.sources if source.credit]
