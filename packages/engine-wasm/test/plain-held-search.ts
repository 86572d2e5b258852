import { rankOf } from "@corner-suite/engine";

/**
 * Tries every single-card move, every held card and every draw, from a position with no card waiting and a waste or a
 * hand. It works on ranks, a pile being 16 × top + base. Past `limit` positions it gives up, with `unknown`.
 */
export function plainHeldVerdict({ rules, piles, held, stock }, limit) {
  const ranks = stock.map(rankOf);
  const isHand = rules.unplayable === "hand";
  const ascending = (a, b) => a - b;
  const waiting = [];
  const seen = new Set();
  const meet = (draws, layout, cards) => {
    const key = String.fromCharCode(draws, ...layout.sort(ascending), ...(isHand ? cards.sort(ascending) : cards));
    if (!seen.has(key)) waiting.push([draws, layout, cards]);
    seen.add(key);
  };
  const putDown = (draws, layout, cards, rank) => {
    const targets = [...layout.keys()].filter((to) => layout[to] === 0 || layout[to] >> 4 === rank + 1);
    for (const to of targets) meet(draws, layout.with(to, 16 * rank + (layout[to] & 15 || rank)), cards);
    return targets.length > 0;
  };

  const runs = piles.map((pile) => (pile.length === 0 ? 0 : 16 * rankOf(pile.at(-1)) + rankOf(pile[0])));
  meet(0, [...runs, ...new Array(rules.piles - runs.length).fill(0)], held.map(rankOf));
  while (waiting.length > 0) {
    if (seen.size > limit) return "unknown";
    const [draws, layout, cards] = waiting.pop();
    if (draws === ranks.length && cards.length === 0) return "winnable";
    if (draws === ranks.length) continue;
    layout.forEach((pile, from) => {
      const lifted = pile >> 4 === (pile & 15) ? 0 : pile + 16;
      if (pile !== 0 && rules.pileMoves) putDown(draws, layout.with(from, lifted), cards, pile >> 4);
    });
    if (!putDown(draws + 1, layout, cards, ranks[draws])) meet(draws + 1, layout, [...cards, ranks[draws]]);
    cards.forEach((rank, index) => {
      if (isHand || index === cards.length - 1) putDown(draws, layout, cards.toSpliced(index, 1), rank);
    });
  }
  return "unwinnable";
}
