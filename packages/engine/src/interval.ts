/** The low and the high end of a 95% interval. */
export type Interval = readonly [low: number, high: number];

/** Standard deviations either side of the mean that hold 95% of a normal distribution. */
export const Z_95 = 1.959963984540054;

/** Wilson's score interval for a proportion. With no trials it is everything. */
export function wilsonInterval(successes: number, trials: number, z: number = Z_95): Interval {
  if (trials === 0) return [0, 1];
  const centre = successes + (z * z) / 2;
  const spread = z * Math.sqrt((successes * (trials - successes)) / trials + (z * z) / 4);
  const scale = trials + z * z;
  return [successes === 0 ? 0 : (centre - spread) / scale, successes === trials ? 1 : (centre + spread) / scale];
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
