// Prints the times in docs/internals/analysis.md: `pnpm --filter @corner-suite/analysis measure-speed`.
import { dealCards, type Move, type Position, positionOf, referenceEngine } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { advise, reviewTurnsInSteps, winChance } from "../src/index.ts";

const DRAWS = [10, 20, 30, 40];
/** Greedy gets far in this deal, so its review is a long one. */
const DEAL = 1380;

const wasm = await createWasmEngine();

/** Processor time, which other work on the machine disturbs least. */
function secondsOf(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

for (const rules of ["standard", "waste", "hand"] as const) {
  const game = { rules, cards: dealCards(DEAL), moves: [] as Move[] };
  const positions: Position[] = [];
  for (let draw = 1; wasm.play(game).status === "playing"; draw++) {
    game.moves.push(...wasm.choose(game, "greedy"));
    if (DRAWS.includes(draw)) positions.push(positionOf(game));
  }
  const speeds = [wasm, referenceEngine].map((engine) => {
    let [futures, seconds] = [0, 0];
    const precision = engine === wasm ? 0.02 : 0.15;
    for (const position of positions) {
      seconds += secondsOf(() => {
        futures += winChance(engine, position, { precision }).futures;
      });
    }
    return `${Math.round(futures / seconds)} (${engine.name})`;
  });
  const advice = positions.map((position) => secondsOf(() => advise(wasm, position)).toFixed(2));
  const steps = reviewTurnsInSteps(wasm, game);
  const rough = secondsOf(() => {
    while (steps.next().value === null);
  });
  const whole = rough + secondsOf(() => [...steps]);
  console.log(
    `${rules}: rollouts a second ${speeds.join(", ")}; advise at draws ${DRAWS.join(", ")}: ${advice.join(", ")} s;`,
  );
  console.log(
    `  review of ${52 - wasm.play(game).stock} turns: rough ${rough.toFixed(1)} s, whole ${whole.toFixed(1)} s`,
  );
}
