import { rankOf } from "@corner-suite/engine";

/**
 * Tries every single-card move and every draw under the standard rules, from a position with no card waiting. It works
 * on ranks, a pile being 16 × top + base, and so finishes far larger searches than the one on whole positions.
 */
export function plainVerdict({ piles, stock }, budget) {
  const ranks = stock.map(rankOf);
  const waiting = [[0, piles.map((pile) => (pile.length === 0 ? 0 : 16 * rankOf(pile.at(-1)) + rankOf(pile[0])))]];
  const seen = new Set();
  const putDown = (draws, layout, rank) => {
    for (const [to, pile] of layout.entries()) {
      if ((pile !== 0 && pile >> 4 !== rank + 1) || pile === layout[to - 1]) continue;
      const next = layout.with(to, 16 * rank + (pile & 15 || rank)).sort((a, b) => a - b);
      const key = String.fromCharCode(draws, ...next);
      if (!seen.has(key)) waiting.push([draws, next]);
      seen.add(key);
    }
  };
  while (waiting.length > 0) {
    if (seen.size > budget) return "unknown";
    const [draws, layout] = waiting.pop();
    if (draws === ranks.length) return "winnable";
    layout.forEach((pile, from) => {
      if (pile !== 0) putDown(draws, layout.with(from, pile >> 4 === (pile & 15) ? 0 : pile + 16), pile >> 4);
    });
    putDown(draws + 1, layout, ranks[draws]);
  }
  return "unwinnable";
}
