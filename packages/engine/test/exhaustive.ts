import { rankOf } from "../src/cards.ts";
import type { Verdict } from "../src/engine.ts";
import { advance, type Position, uncheckedLegalMoves, uncheckedStatus } from "../src/position.ts";

/**
 * The verdict of a plain search, which tries every legal move under the reference rules and prunes nothing.
 * It shares no code with the solvers. Past `limit` positions it gives up, with `unknown`.
 */
export function exhaustiveVerdict(start: Position, limit = 20_000): Verdict {
  const seen = new Set([keyOf(start)]);
  const waiting = [start];
  for (let position = waiting.pop(); position; position = waiting.pop()) {
    if (uncheckedStatus(position) === "won") return "winnable";
    if (seen.size > limit) return "unknown";
    // Reversed, so that the draw is tried first.
    for (const move of uncheckedLegalMoves(position).reverse()) {
      const next = advance(position, move);
      const key = keyOf(next);
      if (seen.has(key)) continue;
      seen.add(key);
      waiting.push(next);
    }
  }
  return "unwinnable";
}

/** No rule looks at suits, at the order of the piles or at the order of a hand. */
function keyOf({ rules, stock, drawn, piles, held }: Position): string {
  const runs = piles.map((pile) => (pile.length === 0 ? 0 : rankOf(pile[0]) * 16 + pile.length)).sort((a, b) => a - b);
  const heldRanks = held.map(rankOf);
  if (rules.unplayable !== "waste") heldRanks.sort((a, b) => a - b);
  return String.fromCharCode(stock.length, drawn === null ? 0 : 1, ...runs, ...heldRanks);
}
