/** A chunk is at most this many times the largest so far, since the first deals may all have been easy ones. */
const GROWTH = 8;
/** How much the earlier chunks still count each time another one finishes. */
const MEMORY = 0.9;
/** Near the end a chunk takes this part of a thread's share of what is left, so that all threads finish together. */
const PART_OF_SHARE = 1 / 4;
/** Below this part of its usual time, a chunk is not worth its messages. */
const SHORTEST = 1 / 16;

/** Sizes chunks by the time that deals have been taking, which differs a millionfold between settings. */
export class ChunkSizer {
  private deals = 0;
  private seconds = 0;
  private largest = 0;

  constructor(private readonly chunkSeconds: number) {}

  record(deals: number, seconds: number): void {
    this.deals = this.deals * MEMORY + deals;
    this.seconds = this.seconds * MEMORY + seconds;
    this.largest = Math.max(this.largest, deals);
  }

  /** How many of the deals that are left the next chunk should take. */
  next(left: number, threads: number): number {
    if (this.largest === 0) return 1;
    const usual = (this.deals / this.seconds) * this.chunkSeconds;
    const balanced = Math.max((left / threads) * PART_OF_SHARE, usual * SHORTEST);
    return Math.ceil(Math.min(usual, balanced, this.largest * GROWTH, left));
  }
}
