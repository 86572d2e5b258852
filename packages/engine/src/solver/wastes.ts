import { fewestPiles } from "../layout/rank-counts.ts";
import type { Problem } from "./problem.ts";

export const NO_WASTE = 0;
const NEVER = -1;

/** Gives each different waste one number, so that a state can name its waste in a word. */
export class Wastes {
  private readonly problem: Problem;
  private readonly numbers = new Map<number, number>();
  /** By number: the waste under the top card, times 16, plus the rank of that card. */
  private readonly links = [0];
  private readonly sizes = [0];
  private readonly deadlines: number[];

  constructor(problem: Problem) {
    this.problem = problem;
    // END: the waste has to be empty before the last draw.
    this.deadlines = [problem.ranks.length - 1];
  }

  /** The waste with one more card on top. */
  push(waste: number, rank: number): number {
    const link = waste * 16 + rank;
    const known = this.numbers.get(link);
    if (known !== undefined) return known;
    const pushed = this.links.push(link) - 1;
    this.numbers.set(link, pushed);
    this.sizes.push(this.sizes[waste] + 1);
    this.deadlines.push(this.lastChance(pushed));
    return pushed;
  }

  pop(waste: number): number {
    return this.links[waste] >> 4;
  }

  topOf(waste: number): number {
    return this.links[waste] & 15;
  }

  sizeOf(waste: number): number {
    return this.sizes[waste];
  }

  /** The most draws after which this waste might still be played out. */
  deadlineOf(waste: number): number {
    return this.deadlines[waste];
  }

  /**
   * When the top card is played, the tableau holds every drawn card that is not in this waste. So the bound says
   * after which draws there can be room for it; and it has to go no later than the card under it.
   */
  private lastChance(waste: number): number {
    const { rules, counts } = this.problem;
    const rank = this.topOf(waste);
    for (let draws = this.deadlineOf(this.pop(waste)); draws >= 0; draws--) {
      const tableau = counts[draws].slice();
      for (let rest = waste; rest !== NO_WASTE; rest = this.pop(rest)) tableau[this.topOf(rest)]--;
      if (fewestPiles(tableau) + (tableau[rank] >= tableau[rank + 1] ? 1 : 0) <= rules.piles) return draws;
    }
    return NEVER;
  }
}
