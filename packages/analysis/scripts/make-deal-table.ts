// Makes src/grading/deal-gaps.ts: `pnpm --filter @corner-suite/analysis deal-table`. The table is frozen, so this changes nothing.
import { writeFileSync } from "node:fs";
import { dealCards, type Engine, rankOf, referenceEngine } from "@corner-suite/engine";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { GRADES, type Grade } from "../src/grading/grades.ts";
import { gradeDeal, TRIALS } from "../src/grading/grading.ts";
import { GradingPlayer } from "../src/grading/grading-player.ts";

const DEALS_A_GRADE = 500;
const BATCH_SIZE = 100_000;
/** A deal that leaves piles to spare at every draw is far more likely to be easy. */
const MOST_PILES_NEEDED: Readonly<Record<Grade, number>> = { easy: 7, medium: 8, hard: 9 };

function* candidates(engine: Engine, grade: Grade): Generator<number> {
  for (let from = 1; ; from += BATCH_SIZE) {
    // With one pile the solver has nothing to search, and `pilesNeeded` is the same.
    const { pilesNeeded } = engine.runBatch({ piles: 1, deals: { from, count: BATCH_SIZE } });
    for (let index = 0; index < BATCH_SIZE; index++) {
      if (pilesNeeded[index] <= MOST_PILES_NEEDED[grade]) yield from + index;
    }
  }
}

function findDeals(engine: Engine, grade: Grade): number[] {
  const player = new GradingPlayer(resolveRules(), TRIALS[grade][0], { layouts: 0 });
  const deals: number[] = [];
  for (const deal of candidates(engine, grade)) {
    const cards = dealCards(deal);
    // One game turns most candidates away, at a fraction of the cost of grading them.
    if (!player.wins(cards.map(rankOf), 0) || gradeDeal({ cards }) !== grade) continue;
    const { verdict, moves } = referenceEngine.solve({ cards });
    if (referenceEngine.play({ cards, moves }).status !== "won")
      throw new Error(`Deal ${deal} is ${grade}, but ${verdict}.`);
    if (deals.push(deal) % 100 === 0) console.error(`${grade}: ${deals.length} up to deal ${deal}`);
    if (deals.length === DEALS_A_GRADE) break;
  }
  return deals;
}

function gapsOf(deals: readonly number[]): string {
  return deals.map((deal, index) => wordOf(deal - (deals[index - 1] ?? 0))).join("");
}

/** Words need no space between them, which counts in the element's first file. */
function wordOf(gap: number): string {
  const letter = (gap % 26) + 10;
  return gap < 26 ? letter.toString(36).toUpperCase() : wordOf(Math.floor(gap / 26)) + letter.toString(36);
}

const engine = await createWasmEngine();
const rows = GRADES.map((grade) => `  ${grade}: "${gapsOf(findDeals(engine, grade))}",`);
writeFileSync(
  "src/grading/deal-gaps.ts",
  `// Made by scripts/make-deal-table.ts, and frozen: daily deals come from it.
import type { Grade } from "./grades.ts";

/** Each grade's deal numbers in rising order, as the gap from one to the next: a capitalised word, with a to z for 0 to 25. */
// biome-ignore format: generated
export const DEAL_GAPS: Readonly<Record<Grade, string>> = {
${rows.join("\n")}
};
`,
);
