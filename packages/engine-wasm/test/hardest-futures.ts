import { dealPosition, OUTCOMES } from "@corner-suite/engine";
import { laidOut, randomBelow } from "./any-position.ts";

const FUTURES = 500;

/**
 * Of each of some seeded positions, the lost and the won future that cost the solver most, if it had to go back in
 * them. The tables are cramped, so plain search can finish.
 */
export function hardestFutures(engine, piles, count) {
  const random = randomBelow(piles);
  return Array.from({ length: count }).flatMap(() => {
    const position = laidOut(random, { rules: "standard", piles, most: 30 + random(18) });
    const { outcomes, states } = engine.runBatch({ position, deals: { from: 0, count: FUTURES } });
    // Straight through, a win takes about a state a draw, and a loss far fewer.
    return Object.entries({ lost: 0.5, won: 1.5 }).flatMap(([outcome, statesADraw]) => {
      const efforts = states.map((effort, deal) => (OUTCOMES[outcomes[deal]] === outcome ? effort : 0));
      const most = Math.max(...efforts);
      return most > statesADraw * position.stock.length ? [dealPosition(position, efforts.indexOf(most))] : [];
    });
  });
}
