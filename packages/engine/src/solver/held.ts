import { KING, SUITS } from "../cards.ts";
import { countRanks } from "../layout/rank-counts.ts";
import { baseOf, EMPTY, lengthOf, type Run } from "../layout/run.ts";
import { COST_OF_LENGTH } from "./forward.ts";
import { startOf } from "./problem.ts";
import { HELD, Space, STOCK, type Visit } from "./space.ts";
import type { State } from "./state.ts";
import { NO_WASTE, Wastes } from "./wastes.ts";

const KING_TO_COME_COST = 3;
const WASTE_CARD_COST = 2;

/** The game under the rules where held cards return: WASTE and HAND, with or without pile moves. */
export class HeldSpace extends Space {
  private readonly wastes = new Wastes(this.problem);
  private readonly hasWaste = this.problem.rules.unplayable === "waste";

  start(): State {
    const state = startOf(this.problem);
    for (const rank of this.problem.held) this.hold(state, rank);
    return state;
  }

  eachStep(state: State, visit: Visit): void {
    if (this.isHopeless(state)) return;
    const playable = this.playableRanks(state);
    this.eachShift(state, visit);
    if (!this.cardWaits(state)) for (const rank of playable) this.eachHeldPlay(state, rank, visit);
    // END: the last draw wins only if nothing is held, that card included.
    const isLastDraw = state.draws === this.problem.ranks.length - 1;
    if (!isLastDraw || (playable.length === 0 && this.nextCardFits(state))) this.eachDraw(state, visit);
  }

  /** The moves that cannot be undone. */
  stage(state: State): number {
    return state.draws + state.cardsPlaced;
  }

  /** The distance from four piles on kings. A card in the waste adds to it; one in the hand is in nothing's way. */
  cost(state: State): number {
    const { runs, waste } = state;
    let cost = state.pilesInUse + KING_TO_COME_COST * kingsToCome(state) + WASTE_CARD_COST * this.wastes.sizeOf(waste);
    for (let index = state.emptyPiles; index < runs.length; index++) {
      if (baseOf(runs[index]) !== KING) cost += COST_OF_LENGTH[lengthOf(runs[index])];
    }
    return cost;
  }

  private isHopeless(state: State): boolean {
    if (state.draws > this.wastes.deadlineOf(state.waste)) return true;
    // A king goes only on an empty pile, and under STRICT no pile is ever emptied.
    return !this.problem.rules.pileMoves && kingsToCome(state) > state.emptyPiles;
  }

  private nextCardFits(state: State): boolean {
    return state.targetFor(this.problem.ranks[state.draws]) !== undefined;
  }

  private playableRanks({ draws, runs, waste }: State): number[] {
    if (this.hasWaste) return waste === NO_WASTE ? [] : [this.wastes.topOf(waste)];
    const placed = countRanks(runs);
    const drawn = this.problem.counts[draws];
    const ranks: number[] = [];
    for (let rank = 1; rank <= KING; rank++) if (drawn[rank] > placed[rank]) ranks.push(rank);
    return ranks;
  }

  private eachHeldPlay(state: State, rank: number, visit: Visit): void {
    for (const target of this.targets(state, rank)) {
      this.next.copy(state).put(rank, target).waste = this.wastes.pop(state.waste);
      visit(this.next, rank, HELD, target);
    }
  }

  private eachDraw(state: State, visit: Visit): void {
    const rank = this.problem.ranks[state.draws];
    const targets = this.targets(state, rank);
    for (const target of targets.length > 0 ? targets : [HELD]) {
      this.next.copy(state).draws++;
      if (target === HELD) this.hold(this.next, rank);
      else this.next.put(rank, target);
      visit(this.next, rank, STOCK, target);
    }
  }

  private hold(state: State, rank: number): void {
    if (this.hasWaste) state.waste = this.wastes.push(state.waste, rank);
  }

  /** With pile moves, one placement stands for them all. Without, filling a space on purpose can be the way to win. */
  private targets(state: State, rank: number): Run[] {
    const target = state.targetFor(rank);
    if (target === undefined) return [];
    // Under STRICT the cards under a top never matter again, so one build stands for all builds.
    return !this.problem.rules.pileMoves && target !== EMPTY && state.hasSpace ? [target, EMPTY] : [target];
  }
}

function kingsToCome({ runs }: State): number {
  let kings = SUITS.length;
  for (let index = 0; index < runs.length; index++) if (baseOf(runs[index]) === KING) kings--;
  return kings;
}
