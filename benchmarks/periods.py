"""How far `leaderboard` on a period lies from a true refit to that period's kicks."""

from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
from scipy.special import expit

from spotkick.bayes.fit import fit
from spotkick.bayes.models import conversion
from spotkick.bayes.settings import Settings
from spotkick.build.fits.published import load_fit

PERIODS = [
    *((2024, None), (2022, None), (2019, None)),
    *((2016, 2018), (2012, 2015), (1990, 2010), (None, 1990)),
]


def run(published: Path) -> pd.DataFrame:
    found = pd.concat(gaps(published, since, until) for since, until in PERIODS)
    worst = found.groupby("period", sort=False)[["chance", "ends, mean", "chance on whole careers"]]
    return worst.max().round(1).reset_index()


def gaps(published: Path, since: int | None, until: int | None) -> pd.DataFrame:
    """A row a role, of the men. Gaps are in points, and are the largest unless named a mean."""
    kicks = load_fit("conversion", "men", published)["inputs/kicks"].to_dataset().to_dataframe()
    kicks = kicks[kicks["season_year"].between(since or 0, until or 9999)]
    refit = fit(
        conversion, conversion.prepare(kicks), Settings("informed", 2000, 1), lambda _: None
    )
    assert not refit.error, refit.error
    level, rows = refit.posterior["intercept"], []
    for role in ("taker", "keeper"):
        chances = expit(level + refit.posterior[f"{role}_effect"])
        added = np.median(chances - expit(level), axis=1)
        medians, ends = expit(np.median(level)) + added, np.quantile(chances, [0.025, 0.975], 1).T
        with duckdb.connect(published, read_only=True) as database:
            call = "from leaderboard(?, since := ?, until := ?, whole_career := ?)"
            found, careers = (
                database.execute(call, [role, since, until, on_careers])
                .df()
                .set_index("player_id")
                .loc[refit.posterior.problem.coords[role]]
                for on_careers in (False, True)
            )
        gap = 100 * (found["prob_median"] - medians).abs()
        rows.append(
            {
                "period": f"{since or ''}-{until or ''}",
                "role": role,
                "players": len(found),
                "chance": gap.max(),
                "within a point": (gap < 1).mean(),
                "change": 100 * (found["added_prob_median"] - added).abs().max(),
                "ends, mean": 100
                * np.abs(found[["prob_lower", "prob_upper"]] - ends).mean(axis=None),
                "chance on whole careers": 100 * (careers["prob_median"] - medians).abs().max(),
            }
        )
    return pd.DataFrame(rows)
