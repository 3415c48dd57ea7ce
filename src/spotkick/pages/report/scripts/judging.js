// Judges players on a part of their kicks, as macros/functions/steps/judging.sql does.
import { logistic, normalShareBelow } from "#statistics";

const LEVEL_SHIFT_SD = 0.2;
const SPREADS = d3.range(36).map((step) => 0.04 * 1.12 ** step);
const NEWTON_STEPS = 3;

/**
 * Estimates for each of the `records`, a Map of a player to his kicks. `chosen` has every team's
 * kicks. A kick is one of `kicksOfAnySeason`.
 */
export function judge(records, chosen, ranking, { until, kick_type }, edition) {
  const { role, model, good_sign } = ranking;
  const fitted = edition.draws[model][`${role}_sd`];
  const prior = edition.priors.find((each) => each.model === model && each.role === role) ?? {
    prior_mean: d3.mean(fitted),
    prior_sd: d3.deviation(fitted),
  };
  const inMatches = d3.group(
    chosen.filter((kick) => !kick.isLinked),
    (kick) => kick.player,
  );
  const { shift, shiftVariance } = levelShift(inMatches, d3.mean(fitted) ** 2);
  const spread = spreadIn(inMatches, shift, prior);
  const { variance } = spread;
  const isShootout = kick_type === "shootout";
  const season = d3.greatest(
    edition.levels.filter(
      (each) =>
        each.model === model &&
        each.kick_type === (isShootout ? "shootout" : "in_play") &&
        (each.season_year === null || each.season_year <= until),
    ),
    (each) => each.season_year ?? 0,
  );
  const level = season.log_odds + shift;
  const scale = isShootout ? d3.max(chosen, (kick) => kick.carry) : 1;
  const added = (effect) => logistic(level + scale * effect) - logistic(level);

  return new Map(
    Array.from(records, ([player, kicks]) => {
      const { effect, sd, n_expected } = solve(kicks, { shift, shiftVariance, ...spread });
      const merit = good_sign * effect;
      const estimates = {
        merit,
        n_expected,
        median: added(effect),
        lower: added(effect - 1.96 * sd),
        upper: added(effect + 1.96 * sd),
        chance: logistic(level + scale * effect),
        prob_better: normalShareBelow(merit / sd),
        centre: Math.round((100 * merit) / Math.sqrt(variance)),
        width: Math.max(Math.round((100 * sd) / Math.sqrt(variance)), 1),
        density: undefined,
      };
      return [player, estimates];
    }),
  );
}

const information = ({ logOdds }) => logistic(logOdds) * logistic(-logOdds);

function levelShift(records, variance) {
  let [surplus, precision] = [0, LEVEL_SHIFT_SD ** -2];
  for (const own of records.values()) {
    const share = 1 / (1 + variance * d3.sum(own, (kick) => kick.carry ** 2 * information(kick)));
    surplus += share * d3.sum(own, (kick) => kick.outcome - logistic(kick.logOdds));
    precision += share * d3.sum(own, information);
  }
  return { shift: surplus / precision, shiftVariance: 1 / precision };
}

function spreadIn(records, shift, { prior_mean, prior_sd }) {
  const logDensities = SPREADS.map(
    (sd) => (prior_mean / prior_sd) ** 2 * (Math.log(sd) - sd / prior_mean),
  );
  for (const kicks of records.values()) {
    const own = kicks.filter((kick) => kick.carry === 1);
    const n = own.length;
    if (n < 2) continue;
    const usual = own.map((kick) => logistic(kick.logOdds + shift));
    const surprises = usual.map((p, i) => (own[i].outcome - p) / Math.sqrt(p * (1 - p)));
    const typical = d3.mean(usual, (p) => p * (1 - p));
    const [squaredSum, sumOfSquares] = [d3.sum(surprises) ** 2, d3.sum(surprises, (z) => z ** 2)];
    SPREADS.forEach((sd, step) => {
      const likeness = 1 - 1 / (1 + typical * sd ** 2);
      const together = 1 + (n - 1) * likeness;
      const misfit = (sumOfSquares - (likeness * squaredSum) / together) / (1 - likeness);
      logDensities[step] -= ((n - 1) * Math.log(1 - likeness) + Math.log(together) + misfit) / 2;
    });
  }
  const densities = logDensities.map((each) => Math.exp(each - d3.max(logDensities)));
  const moment = (power) =>
    d3.sum(SPREADS, (sd, step) => densities[step] * sd ** power) / d3.sum(densities);
  const meanSquare = moment(2);
  return { variance: moment(1 / 3) ** 6, meanSquare, doubt: meanSquare / moment(1) ** 2 - 1 };
}

function solve(kicks, { shift, shiftVariance, variance, meanSquare, doubt }) {
  const fromTraining = d3.sum(kicks, (kick) => kick.isLinked && information(kick));
  const usual = (kick) => kick.logOdds + (kick.isLinked ? 0 : shift);
  let [effect, precision] = [0, 0];
  for (let step = 0; step < NEWTON_STEPS; step++) {
    let slope = -effect / variance;
    precision = 1 / variance;
    for (const kick of kicks) {
      const chance = logistic(usual(kick) + kick.carry * effect);
      const weight = 1 / (1 + kick.unshared_sd ** 2 * fromTraining);
      slope += weight * kick.carry * (kick.outcome - chance);
      precision += weight * kick.carry ** 2 * chance * (1 - chance);
    }
    effect += slope / precision;
  }
  const n_expected = d3.sum(kicks, (kick) => logistic(usual(kick)));
  const pull = 1 / (precision * variance);
  const sd = Math.sqrt(
    1 / (precision - 1 / variance + 1 / meanSquare) +
      doubt * (2 * effect * pull) ** 2 +
      shiftVariance * (1 - pull) ** 2,
  );
  return { effect, sd, n_expected };
}
