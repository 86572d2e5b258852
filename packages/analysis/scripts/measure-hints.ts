// Prints the figures for hints in docs/internals/analysis.md: `pnpm --filter @corner-suite/analysis measure-hints`.
import type { RuleChoice } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { fairHint, GRADES, planSteps, tableDeal } from "../src/index.ts";
import { isWonBy, type Player, winnableDeals } from "./play.ts";

/** The costs of a hint were chosen on deals from 3,000,000,000 on. */
const FIRST_DEAL = 1_000_001;
const SAMPLE = 100;

const engine = await createWasmEngine();

function measure(label: string, deals: readonly number[], choice: RuleChoice = {}): void {
  const [steps, moves]: number[][] = [[], []];
  const followHints: Player = (position) => {
    const plan = fairHint(position)?.moves ?? [];
    const unavoidable = Number(position.drawn !== null) + Number(plan.at(-1) === "d");
    steps.push(planSteps(position, plan).length - unavoidable);
    moves.push(plan.length - unavoidable);
    return plan;
  };
  const won = deals.filter((deal) => isWonBy(followHints, deal, choice)).length;
  const { outcomes } = engine.runBatch({ ...choice, player: "expert", deals: deals.map((deal) => engine.deal(deal)) });
  const byExpert = outcomes.reduce((sum, outcome) => sum + outcome, 0);
  console.log(
    `${label}: ${won} of ${deals.length}, the expert ${byExpert}; steps ${spread(steps)}; moves ${spread(moves)}`,
  );
}

function spread(lengths: number[]): string {
  lengths.sort((a, b) => a - b);
  return [50, 90, 99, 100]
    .map((part) => `${part}% ≤ ${lengths[Math.ceil((lengths.length * part) / 100) - 1]}`)
    .join(", ");
}

measure("winnable", winnableDeals(engine, FIRST_DEAL, 10 * SAMPLE));
const indexes = Array.from({ length: SAMPLE }, (_, index) => index);
for (const rules of ["waste", "hand"] as const)
  measure(
    rules,
    indexes.map((index) => FIRST_DEAL + index),
    { rules },
  );
for (const grade of GRADES)
  measure(
    grade,
    indexes.map((index) => tableDeal(grade, index * 5).deal),
  );
