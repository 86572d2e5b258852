// Prints the table of calibration in docs/internals/analysis.md: `pnpm --filter @corner-suite/analysis calibrate`.
import { applyMove, dealCards, type Position, positionOf } from "@corner-suite/engine";
import { wilsonInterval } from "@corner-suite/engine/interval";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { winChance } from "../src/index.ts";

const DEALS = { from: 1, count: 100_000 };
/** Earlier chances are all near that of the start. */
const [FIRST_DRAW, LAST_DRAW] = [20, 50];
/** A sixth of the work of the default. That buys more positions, on which a row depends far more. */
const PRECISION = 0.05;
const BOUNDS = [0, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 0.95, 1];

const engine = await createWasmEngine();

function positionAtDraw(deal: number, draw: number): Position {
  let position = positionOf({ cards: dealCards(deal) });
  for (let drawn = 0; drawn < draw; drawn++)
    position = engine.choose(position, "expert").reduce((current, move) => applyMove(current, move), position);
  return position;
}

// One position from each game that gets that far, so that no two share an outcome.
const { outcomes, scores } = engine.runBatch({ player: "expert", deals: DEALS });
const samples = [...scores].flatMap((score, index) => {
  const draw = FIRST_DRAW + (index % (LAST_DRAW - FIRST_DRAW + 1));
  if (score < draw) return [];
  const { chance } = winChance(engine, positionAtDraw(DEALS.from + index, draw), { precision: PRECISION });
  return [{ chance, won: outcomes[index] }];
});

const percent = (fraction: number): string => `${(100 * fraction).toFixed(1)}%`;
console.log("| chance given | positions | mean chance | won | 95% interval |\n|---|---|---|---|---|");
for (const [row, high] of BOUNDS.slice(1).entries()) {
  const low = BOUNDS[row];
  const within = samples.filter(({ chance }) => chance >= low && (chance < high || high === 1));
  const mean = within.reduce((sum, { chance }) => sum + chance, 0) / within.length;
  const won = within.filter((sample) => sample.won).length;
  const interval = wilsonInterval(won, within.length).map(percent).join(" to ");
  const range = `${Math.round(100 * low)}% to ${Math.round(100 * high)}%`;
  console.log(`| ${[range, within.length, percent(mean), percent(won / within.length), interval].join(" | ")} |`);
}
