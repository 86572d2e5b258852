import { describe, expect, it } from "vitest";
import { closeCalls } from "../../test/close-calls.ts";
import { exhaustiveVerdict } from "../../test/exhaustive.ts";
import { rankOf } from "../cards.ts";
import { positionOf, statusOf } from "../index.ts";
import { runOf } from "../layout/run.ts";
import { BackwardSpace } from "./backward.ts";
import { Budget } from "./budget.ts";
import { ForwardSpace } from "./forward.ts";
import { statesAfterDraw } from "./listing.ts";
import { problemOf } from "./problem.ts";
import { Search } from "./search.ts";

// A solver tries probes only on positions too large for plain search, so here they run on their own.
const positions = [...closeCalls("standard", 4, 1000)]
  .map(({ game }) => positionOf(game))
  .filter((position) => statusOf(position) === "playing" && position.piles.length <= 7);

function textOf(runs) {
  return [...runs].sort((a, b) => a - b).join();
}

/** Puts the cards down from the highest rank to the lowest, each on every pile that takes it. */
function everyLayout(cards, pileCount) {
  let layouts = [Array.from({ length: pileCount }, () => [])];
  for (const card of cards.toSorted((a, b) => rankOf(b) - rankOf(a))) {
    const next = layouts.flatMap((piles) =>
      piles.flatMap((pile, index) =>
        pile.length === 0 || rankOf(pile.at(-1)) === rankOf(card) + 1 ? [piles.with(index, [...pile, card])] : [],
      ),
    );
    layouts = [...new Map(next.map((piles) => [textOf(piles.map(runOf)), piles])).values()];
  }
  return layouts;
}

describe("a probe", () => {
  it("starts from each layout that has the drawn card on top, once", () => {
    let listed = 0;
    for (const position of positions.filter(({ drawn, piles }) => drawn !== null && piles.length <= 6)) {
      const expected = everyLayout([...position.piles.flat(), position.drawn], position.piles.length)
        .filter((piles) => piles.some((pile) => pile.length > 0 && rankOf(pile.at(-1)) === rankOf(position.drawn)))
        .map((piles) => textOf(piles.map(runOf)));
      const found = Array.from(statesAfterDraw(problemOf(position), 0), (state) => textOf(state.runs));
      expect(found.sort()).toEqual(expected.sort());
      listed += found.length;
    }
    expect(listed).toBeGreaterThan(1000);
  });

  const decided = positions.map((position) => ({ position, verdict: exhaustiveVerdict(position, 600) }));

  it.each([
    ["forward", ForwardSpace],
    ["backward", BackwardSpace],
  ])("%s dies only where plain search finds no win", (_, Direction) => {
    const tally = { "winnable through": 0, "winnable dead": 0, "unwinnable dead": 0 };
    for (const { position, verdict } of decided) {
      const problem = problemOf(position);
      const spares = problem.needs.map((need) => position.piles.length - need);
      if (verdict === "unknown" || Math.min(...spares) < 0) continue;
      const space = new Direction(problem);
      for (const draw of [...spares.keys()].filter((index) => spares[index] <= 1)) {
        const outcome = new Search(space, statesAfterDraw(problem, draw), new Budget(1000)).run(300);
        if (`${verdict} ${outcome}` in tally) tally[`${verdict} ${outcome}`]++;
      }
    }
    expect(tally["winnable dead"]).toBe(0);
    expect(tally["winnable through"]).toBeGreaterThan(100);
    expect(tally["unwinnable dead"]).toBeGreaterThan(10);
  });
});
