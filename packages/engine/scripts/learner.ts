import { KING } from "../src/cards.ts";
import { type Layout, pileFor, withRank } from "../src/layout/layout.ts";
import type { RankCounts } from "../src/layout/rank-counts.ts";
import { EMPTY } from "../src/layout/run.ts";
import {
  Appraiser,
  CERTAIN,
  chanceOf,
  countRow,
  pileRow,
  ROWS,
  signOf,
  spacesRow,
  type Weights,
  WIDTH,
} from "../src/players/expert/network.ts";
import { climb } from "../src/players/expert/search.ts";
import { randomSource } from "../src/players/move-random.ts";

const FIRST_WEIGHTS = 16;
/** How much of a layout's target comes from the rest of the game, and not from the next layout's value. */
const LAMBDA = 0.3;

/** A layout from which a card was drawn. */
interface Visit {
  readonly layout: Layout;
  readonly toCome: RankCounts;
  readonly appraiser: Appraiser;
  readonly chance: number;
}

/** Learns the network's weights from its own games, by temporal differences. */
export class Learner {
  /** Play uses the rounded weights, so what is learned is exactly what is shipped. */
  readonly weights: Weights;
  private readonly exact: Float64Array;

  constructor() {
    const random = randomSource(0n);
    this.exact = Float64Array.from({ length: ROWS * WIDTH }, () => (2 * random() - 1) * FIRST_WEIGHTS);
    this.weights = Int16Array.from(this.exact, Math.round);
  }

  /** Plays one game without looking ahead, learns from it, and tells whether it was won. */
  study(ranks: readonly number[], piles: number, rate: number): boolean {
    const visits = this.play(ranks, piles);
    const isWon = visits.length === ranks.length;
    let target = Number(isWon);
    for (const visit of visits.slice(0, ranks.length - 1).reverse()) {
      this.nudge(visit, target, rate);
      target = LAMBDA * target + (1 - LAMBDA) * visit.chance;
    }
    return isWon;
  }

  private play(ranks: readonly number[], piles: number): Visit[] {
    const visits: Visit[] = [];
    let layout: Layout = new Array<number>(piles).fill(EMPTY);
    let toCome: RankCounts = new Array<number>(KING + 1).fill(ranks.length / KING);
    for (const rank of ranks) {
      if (pileFor(layout, rank) < 0) break;
      toCome = toCome.with(rank, toCome[rank] - 1);
      const appraiser = new Appraiser(this.weights, toCome);
      const plan = climb(withRank(layout, rank), appraiser);
      layout = plan.layout;
      visits.push({ layout, toCome, appraiser, chance: chanceOf(plan.value) / CERTAIN });
    }
    return visits;
  }

  /** One step of gradient descent on the cross-entropy. */
  private nudge({ layout, toCome, appraiser }: Visit, target: number, rate: number): void {
    const step = rate * (target - chanceOf(appraiser.value(layout)) / CERTAIN);
    const rows = [spacesRow(layout)];
    for (const pile of layout) if (pile !== EMPTY) rows.push(pileRow(pile));
    for (let rank = 1; rank <= KING; rank++) rows.push(countRow(rank, toCome[rank]));
    const { exact, weights } = this;
    for (let unit = 0; unit < WIDTH; unit++) {
      if (appraiser.sums[unit] <= 0) continue;
      for (const row of rows) {
        const index = row * WIDTH + unit;
        exact[index] += signOf(unit) * step;
        weights[index] = Math.round(exact[index]);
      }
    }
  }
}
