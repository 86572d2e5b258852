import { EMPTY, lengthOf, type Run, topOf, withCard, withoutTop } from "../layout/run.ts";
import { MAX_PILES } from "../rule-sets.ts";
import { buildsOn } from "../table.ts";

/** A state is 15 bytes of piles, a byte of draws and a word for the waste. */
export const STATE_WORDS = 5;
const DRAWS_BYTE = MAX_PILES;
const WASTE_WORD = 4;

/**
 * All that matters of a position between two draws. A hand is implied: it is what is drawn and not on the tableau.
 * A search meets millions of states, so it writes each over the last, and keeps only their words.
 */
export class State {
  readonly words = new Int32Array(STATE_WORDS);
  private readonly bytes = new Uint8Array(this.words.buffer);
  /** The piles, kept sorted since their order does not matter: the empty ones first, then by base rank. */
  readonly runs: Uint8Array;

  constructor(piles: number) {
    this.runs = this.bytes.subarray(0, piles);
  }

  /** The draws made since the position that is being solved. */
  get draws(): number {
    return this.bytes[DRAWS_BYTE];
  }

  set draws(draws: number) {
    this.bytes[DRAWS_BYTE] = draws;
  }

  /** The waste, by its number in `Wastes`. */
  get waste(): number {
    return this.words[WASTE_WORD];
  }

  set waste(waste: number) {
    this.words[WASTE_WORD] = waste;
  }

  get hasSpace(): boolean {
    return this.runs[0] === EMPTY;
  }

  get emptyPiles(): number {
    let empty = 0;
    while (empty < this.runs.length && this.runs[empty] === EMPTY) empty++;
    return empty;
  }

  get pilesInUse(): number {
    return this.runs.length - this.emptyPiles;
  }

  get cardsPlaced(): number {
    let cards = 0;
    for (let index = this.emptyPiles; index < this.runs.length; index++) cards += lengthOf(this.runs[index]);
    return cards;
  }

  /** Whether this pile is the same as the one before it, so that its moves are the same too. */
  repeats(index: number): boolean {
    return index > 0 && this.runs[index - 1] === this.runs[index];
  }

  /** A pile that takes this rank, by a build if there is one. */
  targetFor(rank: number): Run | undefined {
    const { runs } = this;
    for (let index = 0; index < runs.length; index++) {
      if (buildsOn(rank, topOf(runs[index]))) return runs[index];
    }
    return this.hasSpace ? EMPTY : undefined;
  }

  copy({ words }: State): this {
    for (let word = 0; word < STATE_WORDS; word++) this.words[word] = words[word];
    return this;
  }

  setRuns(runs: readonly Run[]): this {
    this.runs.fill(EMPTY);
    for (const run of runs) this.replace(EMPTY, run);
    return this;
  }

  put(rank: number, target: Run): this {
    return this.replace(target, withCard(target, rank));
  }

  lift(source: Run): this {
    return this.replace(source, withoutTop(source));
  }

  private replace(old: Run, fresh: Run): this {
    const { runs } = this;
    let index = 0;
    while (runs[index] !== old) index++;
    for (; index > 0 && runs[index - 1] > fresh; index--) runs[index] = runs[index - 1];
    for (; index < runs.length - 1 && runs[index + 1] < fresh; index++) runs[index] = runs[index + 1];
    runs[index] = fresh;
    return this;
  }
}
