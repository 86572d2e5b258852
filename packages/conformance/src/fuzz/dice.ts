import { below, splitMix64 } from "@corner-suite/engine/split-mix";

/** A seeded source of choices. */
export class Dice {
  private readonly next: () => bigint;

  /** Each `stream` of a seed is independent, so one game can be made without those before it. */
  constructor(seed: number, stream = 0) {
    this.next = splitMix64(splitMix64(splitMix64(BigInt(seed))() + BigInt(stream))());
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + below(this.next(), high - low + 1);
  }

  oneIn(times: number): boolean {
    return this.between(1, times) === 1;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const rest = [...items];
    return items.map(() => rest.splice(this.between(0, rest.length - 1), 1)[0]);
  }

  /** A deal number of any length from 1 to 53 bits. */
  dealNumber(): string {
    return String(this.next() >> BigInt(this.between(11, 63)));
  }
}
