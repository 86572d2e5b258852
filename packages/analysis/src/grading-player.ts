import type { Rules } from "@corner-suite/engine";
import { countByRank } from "@corner-suite/engine/cards";
import { heldCardsReturn } from "@corner-suite/engine/rule-sets";
import { baseOf, EMPTY, lengthOf } from "@corner-suite/engine/solver/layout";
import { countMisfits, type Layout, makeLayout, Rings, takes } from "./layouts.ts";

// Frozen: any change to how this player moves changes grades and daily deals.

/** How well a grading player sees. */
export interface Sight {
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
  private readonly sight: Sight;
  private readonly meter: Meter;
  private unseen: number[] = [];
  private stock = 0;
  private attempt = 0;

  constructor(rules: Rules, sight: Sight, meter: Meter) {
    this.rules = rules;
    this.sight = sight;
    this.meter = meter;
  }

  /** Plays a deal, given as its ranks. Each attempt has its own noise. */
  wins(ranks: readonly number[], attempt: number): boolean {
    this.unseen = countByRank(ranks);
    this.stock = ranks.length;
    this.attempt = attempt;
    let layout = makeLayout(new Array<number>(this.rules.piles).fill(EMPTY), []);
    for (const rank of ranks) {
      this.unseen[rank]--;
      this.stock--;
      const fits = layout.runs.some((run) => takes(run, rank));
      if (this.stock === 0) return fits && layout.held.length === 0;
      if (!fits && !heldCardsReturn(this.rules)) return false;
      layout = fits ? this.playTurn(layout, rank) : this.playTurn({ ...layout, held: [...layout.held, rank] }, 0);
    }
    return true;
  }

  /** Looks again each time it has played a held card, so that a large hand is not beyond a short sight. */
  private playTurn(start: Layout, drawn: number): Layout {
    const best = this.bestInSight(start, drawn);
    return best.held.length < start.held.length ? this.playTurn(best, 0) : best;
  }

  /** Ties go to the lower key, so the order of the search does not count. */
  private bestInSight(start: Layout, drawn: number): Layout {
    const rings = new Rings(this.rules, start, drawn);
    let best = start;
    let least = Number.POSITIVE_INFINITY;
    do {
      this.meter.layouts += rings.ring.length;
      for (const layout of rings.ring) {
        const cost = this.costOf(layout, rings.depth);
        if (cost < least || (cost === least && layout.key < best.key)) [best, least] = [layout, cost];
      }
    } while (rings.depth < this.sight.moves && rings.widen(this.sight.layouts));
    return best;
  }

  /** Times the size of the stock, which keeps it whole. */
  private costOf(layout: Layout, moves: number): number {
    let cost = moves * MOVE_COST + this.noiseOf(layout);
    cost += layout.held.length * (this.stock === 1 ? STRANDED_CARD_COST : HELD_CARD_COST);
    for (const run of layout.runs) {
      // A long pile is hard to move when a card turns up that its base could go on.
      if (run !== EMPTY) cost += PILE_COST + (lengthOf(run) - 1) ** 2 * this.unseen[baseOf(run) + 1];
    }
    return cost * this.stock + CERTAIN_MISFIT * countMisfits(layout, this.unseen);
  }

  private noiseOf({ key }: Layout): number {
    let hash = Math.imul((key >>> 0) ^ Math.imul(this.attempt + 1, 0x9e3779b9), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
    return (hash >>> 16) % (this.sight.noise + 1);
  }
}
