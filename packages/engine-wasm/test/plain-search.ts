import { positionOf, rankOf } from "@corner-suite/engine";

/**
 * Tries every single-card move and every draw under the standard rules, from a position with no card waiting.
 * It works on ranks, a pile being 16 × top + base, and so finishes far larger searches than the one on whole positions.
 */
export function winsByPlainSearch(game) {
  const { rules, piles, stock } = positionOf(game);
  const ranks = stock.map(rankOf);
  const waiting = [[0, piles.map((pile) => (pile.length === 0 ? 0 : 16 * rankOf(pile.at(-1)) + rankOf(pile[0])))]];
  const seen = new Set();
  const putDown = (draws, layout, rank) => {
    for (let to = 0; to < rules.piles; to++) {
      if (layout[to] !== 0 && layout[to] >> 4 !== rank + 1) continue;
      const next = layout.with(to, 16 * rank + (layout[to] & 15 || rank)).sort((a, b) => a - b);
      const key = String.fromCharCode(draws, ...next);
      if (!seen.has(key)) waiting.push([draws, next]);
      seen.add(key);
    }
  };
  while (waiting.length > 0) {
    const [draws, layout] = waiting.pop();
    if (draws === ranks.length) return true;
    layout.forEach((pile, from) => {
      if (pile !== 0) putDown(draws, layout.with(from, pile >> 4 === (pile & 15) ? 0 : pile + 16), pile >> 4);
    });
    putDown(draws + 1, layout, ranks[draws]);
  }
  return false;
}
