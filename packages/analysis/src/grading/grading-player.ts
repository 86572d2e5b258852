import type { Rules } from "@corner-suite/engine";
import { countByRank } from "@corner-suite/engine/cards";
import {
  baseOf,
  countMisfits,
  EMPTY,
  type Layout,
  LayoutSearch,
  lengthOf,
  pileFor,
  type Reached,
} from "@corner-suite/engine/layout";
import { heldCardsReturn } from "@corner-suite/engine/rule-sets";

// Frozen: any change to how this player moves changes grades and daily deals.

/** How far ahead a grading player looks, and how well it judges. */
export interface Lookahead {
  /** How many moves it looks ahead, after placing the drawn card. */
  readonly moves: number;
  /** It looks no further once that would take more layouts than this. */
  readonly layouts: number;
  /** The most by which it misjudges a layout, in the units of the costs below. */
  readonly noise: number;
}

// In ten-thousandths of the chance that the next card fits.
const CERTAIN_MISFIT = 10_000;
const PILE_COST = 200;
const HELD_CARD_COST = 2_000;
const STRANDED_CARD_COST = 100_000;
const MOVE_COST = 1;

/** Counts the work of a search, in layouts. */
export interface Meter {
  layouts: number;
}

/** A fair player in whole numbers: it sees how many cards of each rank are left, never their order. */
export class GradingPlayer {
  private readonly rules: Rules;
  private readonly lookahead: Lookahead;
  private readonly meter: Meter;
  private unseen: number[] = [];
  private stock = 0;
  private attempt = 0;

  constructor(rules: Rules, lookahead: Lookahead, meter: Meter) {
    this.rules = rules;
    this.lookahead = lookahead;
    this.meter = meter;
  }

  /** Plays a deal, given as its ranks. Each attempt has its own noise. */
  wins(ranks: readonly number[], attempt: number): boolean {
    this.unseen = countByRank(ranks);
    this.stock = ranks.length;
    this.attempt = attempt;
    let table: Pick<Reached, "layout" | "held"> = { layout: new Array<number>(this.rules.piles).fill(EMPTY), held: [] };
    for (const rank of ranks) {
      this.unseen[rank]--;
      this.stock--;
      const { layout, held } = table;
      const fits = pileFor(layout, rank) >= 0;
      if (this.stock === 0) return fits && held.length === 0;
      if (!fits && !heldCardsReturn(this.rules)) return false;
      table = fits ? this.playTurn(layout, held, rank) : this.playTurn(layout, [...held, rank]);
    }
    return true;
  }

  /** Looks again each time it has played a held card, so that a large hand is not beyond a short lookahead. */
  private playTurn(layout: Layout, held: readonly number[], drawn = 0): Reached {
    const best = this.bestOf(new LayoutSearch(this.rules, layout, held, drawn));
    return best.held.length < held.length ? this.playTurn(best.layout, best.held) : best;
  }

  /** Ties go to the lower key, so the order of the search does not count. */
  private bestOf(search: LayoutSearch): Reached {
    let best = search.ring[0];
    let least = Number.POSITIVE_INFINITY;
    do {
      this.meter.layouts += search.ring.length;
      for (const reached of search.ring) {
        const cost = this.costOf(reached, search.depth);
        if (cost < least || (cost === least && reached.key < best.key)) [best, least] = [reached, cost];
      }
    } while (search.depth < this.lookahead.moves && search.widen(this.lookahead.layouts));
    return best;
  }

  /** Times the size of the stock, which keeps it whole. */
  private costOf({ layout, held, key }: Reached, moves: number): number {
    let cost = moves * MOVE_COST + this.noiseOf(key);
    cost += held.length * (this.stock === 1 ? STRANDED_CARD_COST : HELD_CARD_COST);
    for (const run of layout) {
      // A long pile is hard to move when a card turns up that its base could go on.
      if (run !== EMPTY) cost += PILE_COST + (lengthOf(run) - 1) ** 2 * this.unseen[baseOf(run) + 1];
    }
    return cost * this.stock + CERTAIN_MISFIT * countMisfits(layout, this.unseen);
  }

  private noiseOf(key: number): number {
    let hash = Math.imul((key >>> 0) ^ Math.imul(this.attempt + 1, 0x9e3779b9), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
    return (hash >>> 16) % (this.lookahead.noise + 1);
  }
}
