import { expect } from "vitest";
import { positionOf, referenceEngine } from "../src/index.ts";
import { closeCalls } from "./close-calls.ts";
import { exhaustiveVerdict } from "./exhaustive.ts";

/** Solves a game, and checks that a win replays under the reference rules and that nothing else has moves. */
export function checkedSolution(engine, game, budget = undefined) {
  const solution = engine.solve(game, { budget });
  if (solution.verdict === "winnable") {
    const moves = [...(game.moves ?? []), ...solution.moves];
    expect(referenceEngine.play({ ...game, moves }).status, JSON.stringify(game)).toBe("won");
  } else {
    expect(solution.moves).toEqual([]);
  }
  return solution;
}

/**
 * A win is checked by its replay, and a loss by plain search. Plain search cannot finish every loss, so this also
 * checks that enough of both verdicts were proved in each phase, and that enough of the losses took a search.
 */
export function expectAgreementWithPlainSearch(engine, rules, rounds, fewestSearched = rounds) {
  const proved = [];
  for (const { phase, game } of closeCalls(rules, rounds)) {
    const { verdict, states } = checkedSolution(engine, game, 10_000);
    if (verdict === "unknown") continue;
    const truth = verdict === "winnable" ? verdict : exhaustiveVerdict(positionOf(game), 600);
    if (truth === "unknown") continue;
    expect(verdict, JSON.stringify(game)).toBe(truth);
    proved.push({ phase, verdict, states });
  }
  for (const phase of ["early", "middle", "late"]) {
    for (const verdict of ["winnable", "unwinnable"]) {
      const cases = proved.filter((found) => found.phase === phase && found.verdict === verdict);
      expect(cases.length, `${phase}, ${verdict}`).toBeGreaterThanOrEqual(2 * rounds);
    }
  }
  const searchedLosses = proved.filter(({ verdict, states }) => verdict === "unwinnable" && states > 1);
  expect(searchedLosses.length).toBeGreaterThanOrEqual(fewestSearched);
}

/** Every budget short of what a game takes gives `unknown`, with all of it spent, and that much decides it. */
export function expectHonestBudget(engine, game) {
  const { verdict, states } = engine.solve(game);
  expect(verdict).not.toBe("unknown");
  expect(states).toBeGreaterThan(20);
  for (const budget of [0, 1, 2, 7, states >> 2, states >> 1, states - 9]) {
    expect(engine.solve(game, { budget })).toEqual({ verdict: "unknown", moves: [], states: budget });
  }
  const oneShort = engine.solve(game, { budget: states - 1 });
  expect(oneShort.states).toBe(states - 1);
  expect([verdict, "unknown"]).toContain(oneShort.verdict);
  expect(engine.solve(game, { budget: states })).toMatchObject({ verdict, states });
}
