/** The low and the high end of a 95% interval. */
export type Interval = readonly [low: number, high: number];

/** Standard deviations either side of the mean that hold 95% of a normal distribution. */
const Z_95 = 1.959963984540054;

/** Wilson's score interval for a proportion. With no trials it is everything. */
export function wilsonInterval(successes: number, trials: number, z: number = Z_95): Interval {
  if (trials === 0) return [0, 1];
  const centre = successes + (z * z) / 2;
  const spread = z * Math.sqrt((successes * (trials - successes)) / trials + (z * z) / 4);
  const scale = trials + z * z;
  return [successes === 0 ? 0 : (centre - spread) / scale, successes === trials ? 1 : (centre + spread) / scale];
}

/** The interval of a win rate. Its low end takes every undecided deal as lost, and its high end as won. */
export function winInterval(won: number, unknown: number, deals: number): Interval {
  return [wilsonInterval(won, deals)[0], wilsonInterval(won + unknown, deals)[1]];
}

/**
 * Bonett and Price's interval for the difference between two win rates on the same deals,
 * from the deals that only the first player won and those that only the second did.
 */
export function pairedInterval(onlyFirst: number, onlySecond: number, deals: number): Interval {
  const first = (onlyFirst + 1) / (deals + 2);
  const second = (onlySecond + 1) / (deals + 2);
  const difference = first - second;
  const spread = Z_95 * Math.sqrt((first + second - difference * difference) / (deals + 2));
  return [Math.max(-1, difference - spread), Math.min(1, difference + spread)];
}

/** The normal interval for a mean, cut to the values that are possible. */
export function meanInterval(sum: number, sumOfSquares: number, count: number, [least, most]: Interval): Interval {
  if (count < 2) return [least, most];
  const mean = sum / count;
  const variance = Math.max(0, sumOfSquares - sum * mean) / (count - 1);
  const spread = Z_95 * Math.sqrt(variance / count);
  return [Math.max(least, mean - spread), Math.min(most, mean + spread)];
}

/** The fewest deals at which the Wilson interval of this rate is no more than `halfWidth` either way. */
export function dealsForHalfWidth(rate: number, halfWidth: number): number {
  // The half-width h at n deals obeys h²(n + z²)² = z²(rate (1 − rate) n + z²/4), a quadratic in n.
  const variance = rate * (1 - rate);
  const square = halfWidth * halfWidth;
  const root = Math.sqrt(variance * variance + square * (1 - 4 * variance));
  return Math.max(1, Math.ceil((Z_95 * Z_95 * (variance - 2 * square + root)) / (2 * square)));
}
