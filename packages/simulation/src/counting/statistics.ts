import { type Interval, wilsonInterval, Z_95 } from "@corner-suite/engine/interval";

/** The interval of a win rate. Its low end takes every undecided deal as lost, and its high end as won. */
export function winInterval(won: number, unknown: number, deals: number): Interval {
  return [wilsonInterval(won, deals)[0], wilsonInterval(won + unknown, deals)[1]];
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
