// Perfect play, where few cards are to come: the best layout's mean over the next rank, remembered by stage and layout.
import { type Rules, rankOf, type View } from "@corner-suite/engine";
import {
  afterCarry,
  afterShift,
  countRanks,
  EMPTY,
  exchanges,
  firstJoin,
  keyOf,
  type Layout,
  LayoutSearch,
  layoutOf,
  OFF_TABLE,
  pathTo,
  pileFor,
  type Shift,
  Turn,
} from "@corner-suite/engine/layout";
import { playableHeld } from "@corner-suite/engine/rule-sets";
import { uncheckedScore } from "@corner-suite/engine/table";
import { type Cards, Stage } from "./stage.ts";

/** Two chances that differ by less are one, added up in two orders. */
const ROUNDING = 1e-12;
/** A stage takes about as much time and memory as this many layouts. */
const LAYOUTS_A_STAGE = 5;

/** With so many cards to come an endgame gets this many layouts for each of a hint's, and with more it gets none. */
const EFFORTS = [
  { cards: 5, layouts: 100 },
  { cards: 8, layouts: 5 },
];

class OutOfWork extends Error {}

/** The endgame of a view, if few cards are undrawn or few have to be placed. It has a multiple of `limit` to work with. */
export function endgameAt(view: View, goal: number, limit: number): Endgame | null {
  const { rules, drawn, held, unseen } = view;
  const score = uncheckedScore(view);
  // A question may leave cards out, and then a win is to place the others.
  const aim = Math.min(goal, score + Number(drawn !== null) + held.length + unseen.length);
  // Any rank may still come where only the goal is near, so that is never cheap.
  const toCome = Math.min(unseen.length, aim - score + EFFORTS[0].cards - 1);
  const effort = EFFORTS.find(({ cards }) => toCome <= cards);
  return effort ? new Endgame(rules, aim, effort.layouts * limit) : null;
}

/** It looks at `limit` layouts in all, and answers null to whatever would take more. */
export class Endgame {
  readonly rules: Rules;
  readonly peeks: boolean;
  /** For searches among the layouts of one stage, in which no held card is played. */
  readonly #pileRules: Rules;
  readonly #stages = new Map<string, Stage>();
  readonly #goal: number;
  #workLeft: number;

  /** `goal` is the score to reach. With `peeks` a view's undrawn cards come in the order in which it lists them. */
  constructor(rules: Rules, goal: number, limit: number, peeks = false) {
    this.rules = rules;
    this.peeks = peeks;
    this.#pileRules = { ...rules, unplayable: "lose" };
    this.#goal = goal;
    this.#workLeft = limit;
  }

  /** With the best play from here. */
  chance(view: View): number | null {
    return unlessOutOfWork(() => {
      const [stage, layout] = [this.#stageAt(view), layoutOf(view)];
      const chance = view.drawn ? this.#chanceWith(stage, layout, rankOf(view.drawn)) : this.#chance(stage, layout);
      return asShareOfOrders(chance, view);
    });
  }

  /** With a draw from the piles as they lie, and the best play after it. */
  chanceByDrawing(view: View): number | null {
    return unlessOutOfWork(() => asShareOfOrders(this.#byDrawing(this.#stageAt(view), layoutOf(view), -1), view));
  }

  /**
   * A turn that keeps the chance. It goes to the nearest layout from which a draw or a held card does, so asking again
   * on the way cannot loop. Null too if no such layout is within whole rings of `sight` layouts.
   */
  plan(view: View, sight: number): Turn | null {
    const chance = this.chance(view);
    if (chance === null) return null;
    const enough = chance - ROUNDING;
    const onward = (turn: Turn): Turn | null => {
      const stage = this.#stageAt(turn.view);
      const search = LayoutSearch.from({ ...turn.view, rules: this.#pileRules });
      do {
        this.#spend(search.ring.length);
        const ready = search.ring.find(({ layout }) => this.#byDrawing(stage, layout, enough) >= enough);
        if (ready) return turn.follow(pathTo(ready));
        for (const reached of search.ring) {
          const play = this.#heldPlays(stage, reached.layout).find(
            (each) => this.#after(each, stage, reached.layout) >= enough,
          );
          if (play) return onward(turn.follow([...pathTo(reached), play]));
        }
      } while (search.widen(sight));
      return null;
    };
    return unlessOutOfWork(() => onward(new Turn(view)));
  }

  stageOf(cards: Cards): Stage {
    const { unplayable } = this.rules;
    const held = unplayable === "waste" ? cards.held : unplayable === "hand" ? cards.held.toSorted() : [];
    const key = String.fromCharCode(...cards.placed, ...held, 0, ...cards.undrawn);
    let stage = this.#stages.get(key);
    if (!stage) {
      this.#spend(LAYOUTS_A_STAGE);
      stage = new Stage(this, { ...cards, held });
      this.#stages.set(key, stage);
    }
    return stage;
  }

  #spend(layouts: number): void {
    this.#workLeft -= layouts;
    if (this.#workLeft < 0) throw new OutOfWork();
  }

  /** A drawn card that waits counts as placed. */
  #stageAt(view: View): Stage {
    const placed = countRanks(layoutOf(view));
    if (view.drawn) placed[rankOf(view.drawn)]++;
    const toGo = this.#goal - uncheckedScore(view) - Number(view.drawn !== null);
    return this.stageOf({ placed, held: view.held.map(rankOf), undrawn: view.unseen.map(rankOf), toGo });
  }

  /** Pile moves can be undone, so all the layouts that they connect have one chance. */
  #chance(stage: Stage, start: Layout): number {
    const { ceiling, chances } = stage;
    if (stage.isOver || ceiling === 0) return ceiling;
    const startKey = keyOf(start);
    let best = chances.get(startKey);
    if (best !== undefined) return best;
    best = 0;
    const tried = new Set<number>();
    for (const layout of this.#layoutsInReach(start)) {
      const key = keyOf(layout);
      if (tried.has(key)) continue;
      this.#spend(1);
      tried.add(key);
      const known = chances.get(key);
      best = known ?? this.#bestOption(stage, layout, best);
      if (known !== undefined || best >= ceiling - ROUNDING) break;
    }
    for (const key of tried.add(startKey)) chances.set(key, best);
    return best;
  }

  /** The chance by playing a held card or by drawing, if that is above `floor`. */
  #bestOption(stage: Stage, layout: Layout, floor: number): number {
    let best = floor;
    for (const play of this.#heldPlays(stage, layout))
      if (best < stage.ceiling) best = Math.max(best, this.#after(play, stage, layout));
    return Math.max(best, this.#byDrawing(stage, layout, best));
  }

  /** Gives 0 as soon as the chance cannot be above `floor`. */
  #byDrawing(stage: Stage, layout: Layout, floor: number): number {
    if (stage.isOver) return stage.ceiling;
    const { nextRanks } = stage;
    let [sum, most] = [0, stage.ceiling * nextRanks.length];
    for (const rank of nextRanks) {
      if (most <= floor * nextRanks.length) return 0;
      const chance =
        pileFor(layout, rank) >= 0
          ? this.#chanceWith(stage.after("place", rank), layout, rank)
          : this.rules.unplayable === "lose"
            ? 0
            : this.#chance(stage.after("hold", rank), layout);
      sum += chance;
      most -= stage.ceilingAfter(rank) - chance;
    }
    return sum / nextRanks.length;
  }

  #chanceWith(next: Stage, layout: Layout, rank: number): number {
    let best = 0;
    for (const to of this.#targets(layout, rank))
      best = Math.max(best, this.#chance(next, afterShift(layout, rank, OFF_TABLE, to)));
    return best;
  }

  #after({ rank, to }: Shift, stage: Stage, layout: Layout): number {
    return this.#chance(stage.after("play", rank), afterShift(layout, rank, OFF_TABLE, to));
  }

  /** The highest rank first, as the others may then go on it. */
  #heldPlays({ cards }: Stage, layout: Layout): Shift[] {
    return [...new Set(playableHeld(this.rules, cards.held))]
      .sort((a, b) => b - a)
      .flatMap((rank) => this.#targets(layout, rank).map((to) => ({ rank, from: OFF_TABLE, to })));
  }

  /** With pile moves a card can go on from one pile to any other, and without them only a pile's top counts. */
  #targets(layout: Layout, rank: number): number[] {
    const [pile, space] = [pileFor(layout, rank), layout.indexOf(EMPTY)];
    return pile < 0 ? [] : this.rules.pileMoves || space < 0 || space === pile ? [pile] : [pile, space];
  }

  /** All of them, some twice. Those with nothing left to join come first, as one of them usually meets the ceiling. */
  *#layoutsInReach(start: Layout): Generator<Layout, void, undefined> {
    const roomy = new Map<number, Layout>();
    const add = (layout: Layout): void => {
      const join = firstJoin(layout);
      if (join) add(afterCarry(layout, join));
      else roomy.set(keyOf(layout), layout);
    };
    if (this.rules.pileMoves) add(start);
    for (const layout of roomy.values()) {
      yield layout;
      for (const exchange of exchanges(layout)) add(afterCarry(layout, exchange));
    }
    for (const { layout } of new LayoutSearch(this.#pileRules, start).nodes()) yield layout;
  }
}

/** Takes the error of adding up out of a chance, so that equal chances are equal numbers. */
function asShareOfOrders(chance: number, { unseen }: View): number {
  const orders = unseen.length > 12 ? 1 / ROUNDING : unseen.reduce((product, _, at) => product * (at + 1), 1);
  return Math.round(chance * orders) / orders;
}

function unlessOutOfWork<Answer>(question: () => Answer): Answer | null {
  try {
    return question();
  } catch (error) {
    if (error instanceof OutOfWork) return null;
    throw error;
  }
}
