import { dealCards, referenceEngine } from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";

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

/**
 * The most that a table with this many piles has to show: a run of 13 on the last pile and a card on every other, and
 * then, under rules that hold cards, as many ranks held as can be. One card stays in the stock.
 */
export function crowdedGame(rules, piles) {
  const left = new Set(DECK);
  const take = (rank) => [...left].find((card) => card[0] === rank && left.delete(card));
  const run = [..."KQJT98765432A"].map((rank) => [take(rank), piles]);
  const placed = [...run, ...[..."AAKK33557799JJ".slice(0, piles - 1)].map((rank, index) => [take(rank), index + 1])];
  // Only odd ranks lie on top, so no other odd one fits, and two of each even rank cover them.
  const rest = [..."A3579JK2468QT"].flatMap((rank) => [...left].filter((card) => card[0] === rank));
  const game = { deal: [...placed.map(([card]) => card), ...rest], rules, piles };
  const moves = placed.flatMap(([card, pile]) => ["d", `${card}-${pile}`]);
  const look = () => referenceEngine.play({ cards: game.deal, rules, piles, moves });
  if (!/^(standard|strict)$/.test(rules))
    for (let now = look(); now.drawn || now.stock > 1; now = look()) moves.push(now.drawn ? now.legal[0] : "d");
  return { game, moves };
}
