// What the placement model makes of a taker's three counts, as zone_beliefs.sql has it.
import { logistic } from "#statistics";

const logBeta = ([alpha, beta]) => jStat.betaln(alpha, beta);

/**
 * For each draw, the kinds of taker that he may be: without a strong habit, or with. Each has a
 * weight, and Beta shapes for the centre and for the dominant side's share of the rest.
 */
export function zoneBeliefs(draws, [dominant, other, centre]) {
  const sides = dominant + other;
  return draws.phi.map((phi, draw) => {
    const otherOdds = Math.exp(draws.non_dominant_logit[draw]);
    const sidesPrior = phi / (1 + Math.exp(draws.centre_logit[draw]) / (1 + otherOdds));
    const kind = (share, sidePhi, ownWeight) => {
      const prior = [1, otherOdds].map((odds) => (sidePhi * odds) / (1 + otherOdds));
      const side = [prior[0] + dominant, prior[1] + other];
      const logWeight = Math.log(share) + logBeta(side) - logBeta(prior);
      return {
        centre: [phi - sidesPrior + centre, sidesPrior + sides],
        side,
        logWeight,
        ownWeight,
      };
    };
    const share = draws.habit_share?.[draw] ?? 0;
    const usual = kind(1 - share, sidesPrior, (sides + centre) / (sides + centre + phi));
    if (!share) return [{ ...usual, weight: 1 }];
    const strong = kind(share, draws.habit_phi[draw], sides / (sides + draws.habit_phi[draw]));
    const weight = logistic(strong.logWeight - usual.logWeight);
    return [
      { ...usual, weight: 1 - weight },
      { ...strong, weight },
    ];
  });
}

/** A zone's chance as [alpha, beta, weight]. A side's is the Beta with its mean and variance. */
export function zoneShape({ centre, side, weight }, zone) {
  if (zone === 2) return [...centre, weight];
  const after = (more) =>
    ((centre[1] + more) / (d3.sum(centre) + more)) * ((side[zone] + more) / (d3.sum(side) + more));
  const size = (1 - after(1)) / (after(1) - after(0));
  return [after(0) * size, (1 - after(0)) * size, weight];
}

/** The density of the three shares, up to a constant. */
export function sharesDensity(kinds) {
  const terms = kinds.map(({ centre, side, weight }) => [
    Math.log(weight) - logBeta(centre) - logBeta(side),
    side[0] - 1,
    side[1] - 1,
    centre[0] - 1,
    centre[1] - d3.sum(side),
  ]);
  return (shares) => {
    const [x, y, z, rest] = [...shares, 1 - shares[2]].map(Math.log);
    let total = 0;
    for (const t of terms) total += Math.exp(t[0] + t[1] * x + t[2] * y + t[3] * z + t[4] * rest);
    return total;
  };
}
