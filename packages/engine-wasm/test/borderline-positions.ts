import { applyMove, dealCards, positionOf } from "@corner-suite/engine";
import { randomBelow } from "./any-position.ts";

const BUDGET = 20_000;
const SWAPS_A_WALK = 30;

/**
 * Positions on both sides of the border between won and lost, with their solutions. Each walk cuts a won game short,
 * and then swaps two of its held or undrawn cards again and again. It keeps a swap that makes the win harder to find.
 */
export function* borderlinePositions(engine, { rules, piles, fewestDraws, walks, seed }) {
  const random = randomBelow(seed);
  for (let walk = 0; walk < walks; walk++) {
    let position = wonPosition(engine, { rules, piles }, fewestDraws + random(8), random);
    let effort = 0;
    for (let swap = 0; swap < SWAPS_A_WALK; swap++) {
      const swapped = withSwap(position, random);
      const solution = engine.solve(swapped, { budget: BUDGET });
      yield { position: swapped, ...solution };
      if (solution.verdict === "winnable" && solution.states >= effort) [position, effort] = [swapped, solution.states];
    }
  }
}

function wonPosition(engine, settings, draws, random) {
  const cards = dealCards(random(2 ** 30));
  const { verdict, moves } = engine.solve({ ...settings, cards }, { budget: BUDGET });
  if (verdict !== "winnable") return wonPosition(engine, settings, draws, random);
  const drawIndices = [...moves.keys()].filter((index) => moves[index] === "d");
  return moves.slice(0, drawIndices[draws]).reduce(applyMove, positionOf({ ...settings, cards }));
}

function withSwap(position, random) {
  const loose = [...position.held, ...position.stock];
  const [a, b] = [random(loose.length), random(loose.length)];
  const swapped = loose.with(a, loose[b]).with(b, loose[a]);
  return { ...position, held: swapped.slice(0, position.held.length), stock: swapped.slice(position.held.length) };
}
