// Prints the figures for grades and solutions in docs/internals/analysis.md: `pnpm --filter @corner-suite/analysis measure`.
import { dealCards, type Engine, layoutsWithinReach, type Move, viewOf } from "@corner-suite/engine";
import { below, splitMix64 } from "@corner-suite/engine/split-mix";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { drawOdds, GRADES, shortSolution, tableDeal } from "../src/index.ts";
import { isWonBy, type Player, winnableDeals } from "./play.ts";

const SAMPLE = 100;
/** Every win draws and places 52 cards. */
const PLAIN_MOVES = 104;

const random = splitMix64(1n);

/** Not one of the grading players: it counts only the odds and the empty piles, and breaks ties at random. */
function newcomer(sight: number): Player {
  return (position) => {
    const view = viewOf(position);
    let best = { value: -1, moves: [] as readonly Move[] };
    for (const reach of layoutsWithinReach(view)) {
      if (reach.moves.length > sight + Number(view.drawn !== null)) break;
      const spaces = reach.view.piles.filter((pile) => pile.length === 0).length;
      const value = drawOdds(reach.view).fits * 1000 + spaces * 100 + below(random(), 100);
      if (value > best.value) best = { value, moves: reach.moves };
    }
    return view.unseen.length > 0 ? [...best.moves, "d"] : best.moves;
  };
}

function measureSolutions(engine: Engine, deals: readonly number[]): void {
  const games = deals.map((deal) => ({ cards: dealCards(deal) }));
  const mean = (lengths: number[]): number =>
    lengths.reduce((sum, length) => sum + length) / lengths.length - PLAIN_MOVES;
  const raw = mean(games.map((game) => engine.solve(game).moves.length));
  const short = mean(games.map((game) => shortSolution(engine, game).moves.length));
  console.log(`pile moves in a solution, mean: ${raw.toFixed(0)} from the solver, ${short.toFixed(0)} shortened`);
}

const engine = await createWasmEngine();
measureSolutions(engine, winnableDeals(engine, 1, SAMPLE));
for (const grade of GRADES) {
  const deals = Array.from({ length: SAMPLE }, (_, index) => tableDeal(grade, index * 5).deal);
  for (const sight of [2, 3]) {
    const won = deals.filter((deal) => isWonBy(newcomer(sight), deal)).length;
    console.log(`${grade}, newcomer who looks ${sight} moves ahead: won ${won} of ${SAMPLE}`);
  }
}
