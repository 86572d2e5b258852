// Prints the figures of docs/analysis.md: `pnpm --filter @corner-suite/analysis measure`.
import {
  applyMove,
  dealCards,
  type Engine,
  layoutsWithinReach,
  type Move,
  positionOf,
  type RuleChoice,
  statusOf,
  type View,
  viewOf,
} from "@corner-suite/engine";
import { below, splitMix64 } from "@corner-suite/engine/split-mix";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { drawOdds, fairHint, GRADES, shortSolution, tableDeal } from "../src/index.ts";

const SAMPLE = 100;
/** Every win draws and places 52 cards. */
const PLAIN_MOVES = 104;

type Player = (view: View) => readonly Move[];

const followHints: Player = (view) => fairHint(view)?.moves ?? [];
const random = splitMix64(1n);

/** Not one of the grading players: it counts only the odds and the empty piles, and breaks ties at random. */
function newcomer(sight: number): Player {
  return (view) => {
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

function play(label: string, deals: readonly number[], player: Player, choice: RuleChoice = {}): void {
  const plans: number[] = [];
  const won = deals.filter((deal) => {
    let position = positionOf({ ...choice, cards: dealCards(deal) });
    while (statusOf(position) === "playing") {
      const moves = player(viewOf(position));
      plans.push(moves.filter((move) => move !== "d").length - Number(position.drawn !== null));
      position = moves.reduce((current, move) => applyMove(current, move), position);
    }
    return statusOf(position) === "won";
  });
  plans.sort((a, b) => a - b);
  const [median, ninetieth, longest] = [0.5, 0.9, 1].map((part) => plans[Math.ceil(plans.length * part) - 1]);
  console.log(
    `${label}: won ${won.length} of ${deals.length}; plans: median ${median}, 90% ${ninetieth}, most ${longest}`,
  );
}

function firstWinnable(engine: Engine): number[] {
  const { outcomes } = engine.runBatch({ deals: { from: 1, count: SAMPLE * 20 } });
  return [...outcomes].flatMap((outcome, index) => (outcome === 1 ? [index + 1] : [])).slice(0, SAMPLE);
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
const winnable = firstWinnable(engine);
measureSolutions(engine, winnable);
for (const grade of GRADES) {
  const deals = Array.from({ length: SAMPLE }, (_, index) => tableDeal(grade, index * 5).deal);
  play(`${grade}, hints`, deals, followHints);
  for (const sight of [2, 3]) play(`${grade}, newcomer who looks ${sight} moves ahead`, deals, newcomer(sight));
}
play("winnable, hints", winnable, followHints);
const numbered = Array.from({ length: SAMPLE }, (_, index) => index + 1);
for (const rules of ["waste", "hand"] as const) play(`${rules}, hints`, numbered, followHints, { rules });
