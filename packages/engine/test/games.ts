import fc from "fast-check";
import { DECK } from "../src/cards.ts";
import { dealCards, legalMoves, positionOf, RULE_SET_NAMES } from "../src/index.ts";
import { advance } from "../src/position.ts";

/** A deal that starts with the given cards. The rest follow from KS down to AC. */
export function stacked(first) {
  const cards = first.split(" ").filter(Boolean);
  return [...cards, ...DECK.filter((card) => !cards.includes(card)).reverse()];
}

export function gameOf(first, moves, choice = {}) {
  return { ...choice, cards: stacked(first), moves: moves.split(" ").filter(Boolean) };
}

/** Games under any rules. Most picks draw or build, so that the games run long. */
export const anyGame = fc
  .record({
    rules: fc.constantFrom(...RULE_SET_NAMES),
    piles: fc.integer({ min: 1, max: 15 }),
    deal: fc.maxSafeNat(),
    picks: fc.array(fc.nat(999), { maxLength: 220, size: "max" }),
  })
  .map(({ rules, piles, deal, picks }) => {
    const game = { rules, piles, cards: dealCards(deal), moves: [] };
    let position = positionOf(game);
    for (const pick of picks) {
      const legal = legalMoves(position);
      const thrifty = legal.filter((move) => move === "d" || position.piles[move.slice(3) - 1].length > 0);
      const choices = pick >= 100 && thrifty.length > 0 ? thrifty : legal;
      if (choices.length === 0) break;
      game.moves.push(choices[pick % choices.length]);
      position = advance(position, game.moves.at(-1));
    }
    return game;
  });

/** Well-formed moves, legal or not. */
export const anyMove = fc.oneof(
  { weight: 1, arbitrary: fc.constant("d") },
  { weight: 9, arbitrary: fc.tuple(fc.constantFrom(...DECK), fc.nat(16)).map(([card, pile]) => `${card}-${pile}`) },
);

export function errorOf(call) {
  try {
    call();
  } catch (error) {
    return { name: error.name, code: error.code, message: error.message, index: error.index };
  }
  return null;
}
