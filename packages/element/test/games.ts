import { dealCards, referenceEngine } from "@corner-suite/engine";

/** A whole winning game of deal 6, which begins TH 6S 2C 3C 8H JS 4H 5C 4D KC. */
export function winningMoves(choice = {}) {
  const { verdict, moves } = referenceEngine.solve({ cards: dealCards(6), ...choice });
  if (verdict !== "winnable") throw new Error("Deal 6 should be winnable.");
  return moves;
}

/** Deal 6 with four cards on four piles: TH, 6S, 2C and 3C. */
export const FOUR_CARDS = "d TH-1 d 6S-2 d 2C-3 d 3C-4";

/** Deal 6 with the run 4H 3C 2C on pile 7, and 6S 5C on pile 2. Piles 3, 4, 8 and 9 are empty. */
export const WITH_RUN = `${FOUR_CARDS} d 8H-5 d JS-6 d 4H-7 3C-7 2C-7 d 5C-2`;
