// Writes the expert's weights: `pnpm --filter @corner-suite/engine train-expert`. Every run gives the same file.

import { writeFileSync } from "node:fs";
import { firstImpossibleDraw } from "../src/bound.ts";
import { rankOf } from "../src/cards.ts";
import { dealCards } from "../src/deal.ts";
import { ROWS, type Weights, WIDTH } from "../src/players/expert/network.ts";
import { DEFAULT_PILES } from "../src/rule-sets.ts";
import { Learner } from "./learner.ts";

const FIRST_DEAL = 1_000_000_000;
const DEALS = 200_000;
const FIRST_RATE = 1;
const DEALS_A_REPORT = 100_000;

function train(): Weights {
  const learner = new Learner();
  let won = 0;
  for (let done = 1; done <= DEALS; done++) {
    const cards = dealCards(FIRST_DEAL + done - 1);
    // No play wins a deal that fails the bound, so such deals teach nothing about which layout is better.
    const passes = firstImpossibleDraw(cards, DEFAULT_PILES) === undefined;
    if (passes && learner.study(cards.map(rankOf), DEFAULT_PILES, FIRST_RATE * (1 - done / DEALS))) won++;
    if (done % DEALS_A_REPORT !== 0) continue;
    console.error(`${done} of ${DEALS} deals; won ${won} of the last ${DEALS_A_REPORT}`);
    won = 0;
  }
  return learner.weights;
}

function moduleOf(weights: Weights): string {
  const rows = Array.from({ length: ROWS }, (_, row) => weights.subarray(row * WIDTH, (row + 1) * WIDTH));
  return `// Made by scripts/train-expert.ts from deals ${FIRST_DEAL} to ${FIRST_DEAL + DEALS - 1}. Do not edit.

// biome-ignore format: one row of the network a line
export const WEIGHTS: Int16Array = /* @__PURE__ */ new Int16Array([
${rows.map((row) => `  ${row.join(", ")},`).join("\n")}
]);
`;
}

writeFileSync("src/players/expert/weights.ts", moduleOf(train()));
