import fc from "fast-check";
import { RULE_SET_NAMES } from "../src/index.ts";

/** The game after a player has finished it, by asking `choose` until it has no answer. */
export function playOut(engine, game, player, seed = 0) {
  const moves = [...(game.moves ?? [])];
  // Each answer but the last holds a draw, so a player that needs more answers is going round in circles.
  for (let answers = 0; answers <= 53; answers++) {
    const more = engine.choose({ ...game, moves }, player, { seed });
    if (more.length === 0) return { ...game, moves };
    moves.push(...more);
  }
  throw new Error(`The ${player} player did not end its game.`);
}

export const anyRules = fc.record({
  rules: fc.constantFrom(...RULE_SET_NAMES),
  piles: fc.integer({ min: 1, max: 15 }),
});
