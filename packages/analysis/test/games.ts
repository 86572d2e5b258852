import { applyMove, dealCards, legalMoves, positionOf, RULE_SET_NAMES, viewOf } from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { advance, uncheckedLegalMoves } from "@corner-suite/engine/position";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { below, splitMix64 } from "@corner-suite/engine/split-mix";
import { fairHint } from "../src/hints/hint.ts";

/** Every rule set with each of these numbers of piles. */
export function settings(pileCounts) {
  return RULE_SET_NAMES.flatMap((rules) => pileCounts.map((piles) => ({ rules, piles })));
}

/** A seeded source of whole numbers below a count. */
export function dice(seed) {
  const next = splitMix64(BigInt(seed));
  return (count) => below(next(), count);
}

const cardsOf = (text) => text.split(" ").filter(Boolean);

/** A position from its piles, each written base first. The stock is every other card, or just those named. */
export function positionWith(piles, { rules = "standard", held = "", drawn = null, stock } = {}) {
  const table = { piles: piles.map(cardsOf), held: cardsOf(held), drawn };
  const seen = [...table.piles.flat(), ...table.held, drawn];
  const rest = stock === undefined ? DECK.filter((card) => !seen.includes(card)) : cardsOf(stock);
  return { ...table, rules: resolveRules({ rules, piles: piles.length }), stock: rest };
}

export function after(position, moves) {
  return moves.reduce((current, move) => applyMove(current, move), position);
}

/** Plays a deal to its end. `choose` gives the next moves for a position. */
export function playOut(deal, choice, choose) {
  const game = { ...choice, cards: dealCards(deal), moves: [] };
  const positions = [positionOf(game)];
  while (legalMoves(positions.at(-1)).length > 0) {
    for (const move of choose(positions.at(-1))) {
      game.moves.push(move);
      positions.push(applyMove(positions.at(-1), move));
    }
  }
  return { game, positions };
}

export function byHints(layouts) {
  return (position) => fairHint(viewOf(position), { layouts }).moves;
}

/** Follows short-sighted hints, but one time in `oneIn` makes any legal move. */
export function carelessly(seed, oneIn) {
  const roll = dice(seed);
  return (position) => {
    const legal = legalMoves(position);
    return roll(oneIn) === 0 ? [legal[roll(legal.length)]] : byHints(20)(position).slice(0, 1);
  };
}

/** A few low cards on few piles, with two to five undrawn: small enough for a plain search. `cards` counts them all. */
export function smallEndgame(rules, seed) {
  const roll = dice(seed);
  for (;;) {
    const stock = dealCards(roll(1e9))
      .filter(([rank]) => "A23456".includes(rank))
      .slice(0, 8 + roll(3));
    const undrawn = 2 + roll(4);
    let position = positionWith(Array(3 + roll(2)).fill(""), { rules, stock: stock.join(" ") });
    for (let legal = ["d"]; legal.length > 0; legal = uncheckedLegalMoves(position)) {
      if (position.stock.length === undrawn && roll(2) === 0) return { position, cards: stock.length };
      position = advance(position, legal[roll(2) * roll(legal.length)]);
    }
  }
}
