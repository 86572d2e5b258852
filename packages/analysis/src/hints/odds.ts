import type { Rank, View } from "@corner-suite/engine";
import { RANKS } from "@corner-suite/engine/cards";
import { fitsSomewhere } from "@corner-suite/engine/table";

/** The chance that the next card fits a pile: `fits` times in `unseen`. */
export interface DrawOdds {
  readonly fits: number;
  /** How many cards are still to be drawn. */
  readonly unseen: number;
  /** The undrawn ranks that fit no pile, ace first. Such a card loses, or is held under a house rule. */
  readonly losingRanks: readonly Rank[];
}

/** The odds of a draw onto the piles as they lie. A drawn card that waits to be placed is left out. */
export function uncheckedDrawOdds(view: View): DrawOdds {
  const misfits = view.unseen.filter((card) => !fitsSomewhere(card, view));
  return {
    fits: view.unseen.length - misfits.length,
    unseen: view.unseen.length,
    losingRanks: RANKS.filter((rank) => misfits.some((card) => card[0] === rank)),
  };
}
