import { layoutsWithinReach, type Move, type View } from "@corner-suite/engine";
import { fitsSomewhere } from "@corner-suite/engine/table";
import type { LayoutLimit } from "./limits.ts";
import { type DrawOdds, drawOdds } from "./odds.ts";

/** The numbers by which two layouts are compared. */
export interface Prospects extends DrawOdds {
  readonly emptyPiles: number;
  /** How many cards are held. */
  readonly held: number;
}

/**
 * What a plan gains: `odds`, the next card fits more often; `held`, fewer cards are held; `space`, more piles are
 * empty; `tidy`, the piles are easier to work with later; `place`, nothing but that the drawn card is placed;
 * `draw`, nothing, so just draw.
 */
export type HintReason = "odds" | "held" | "space" | "tidy" | "place" | "draw";

/** A plan for the rest of a turn, and its reason in numbers. */
export interface Hint {
  /** The moves to make now. The last is the draw, unless the game ends before it. */
  readonly moves: readonly Move[];
  readonly reason: HintReason;
  /** The layout without the plan. A drawn card that waits is counted as placed in the plainest way. */
  readonly before: Prospects;
  /** The layout from which the plan draws. */
  readonly after: Prospects;
}

function prospectsOf(view: View): Prospects {
  const emptyPiles = view.piles.filter((pile) => pile.length === 0).length;
  return { ...drawOdds(view), emptyPiles, held: view.held.length };
}

/** What to do now, judged without the order of the stock; null once the game is over. */
export function fairHint(view: View, { layouts = 300 }: LayoutLimit = {}): Hint | null {
  if (view.drawn === null ? view.unseen.length === 0 : !fitsSomewhere(view.drawn, view)) return null;
  let best: Hint | null = null;
  let count = 0;
  for (const reach of layoutsWithinReach(view)) {
    const after = prospectsOf(reach.view);
    const moves: Move[] = view.unseen.length > 0 ? [...reach.moves, "d"] : [...reach.moves];
    if (best === null) best = { moves, reason: view.drawn ? "place" : "draw", before: after, after };
    else if (after.fits > best.after.fits) best = { moves, reason: "odds", before: best.before, after };
    if (++count >= layouts) break;
  }
  return best;
}
