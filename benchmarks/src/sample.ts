import { secondsSince } from "./clock.ts";

const ROUND_COUNTS: readonly number[] = Array.from({ length: 8 }, (_, power) =>
  [1, 2, 3, 5, 7].map((digit) => digit * 10 ** power),
).flat();

export interface Sample {
  readonly deals: number;
  readonly seconds: number;
}

/**
 * Plays ever more of the first `most` deals, and stops at the last round number that should fit in the time.
 * Settings differ a millionfold in cost, so no fixed number would do. A deal that overruns the time stays in.
 */
export async function growSample(
  most: number,
  seconds: number,
  play: (start: number, count: number, share: number) => unknown,
  least = 1,
): Promise<Sample> {
  const began = performance.now();
  let [deals, secondsADeal] = [0, 0];
  for (const next of [...ROUND_COUNTS.filter((count) => count >= least && count < most), most]) {
    const spent = secondsSince(began);
    if (deals > 0 && spent + secondsADeal * (next - deals) > seconds) break;
    await play(deals, next - deals, Math.max(spent / seconds, deals / most));
    // Cold code slows the first deals and a hard deal may have slowed the last, so the lower guess is taken.
    const now = secondsSince(began);
    [deals, secondsADeal] = [next, Math.min(now / next, (now - spent) / (next - deals))];
  }
  return { deals, seconds: secondsSince(began) };
}
