import { countOf, type Deals, dealAt, LOST, WON } from "@corner-suite/simulation/chunks";
import { WINNABLE_HARD_DEALS } from "./hard-deals.ts";
import type { Step } from "./plan.ts";
import type { Disagreement } from "./report.ts";
import { type Answers, WORKLOADS } from "./workloads.ts";

/** What one contestant said of each deal. */
export interface AnswerSheet {
  readonly name: string;
  readonly answers: Answers;
}

/** The first deal with two different answers. An unknown verdict differs from none. */
export function firstDisagreement(step: Step, deals: Deals, given: readonly AnswerSheet[]): Disagreement | null {
  const { workload, rules, piles } = step;
  const { unknown, inWords } = WORKLOADS[workload];
  const sheets = workload === "hard" ? [...given, recordedSheet(deals)] : given;
  for (let index = 0; index < countOf(deals); index++) {
    const speaking = sheets.filter(({ answers }) => answers[index] !== unknown);
    if (speaking.every(({ answers }) => answers[index] === speaking[0].answers[index])) continue;
    const answers = Object.fromEntries(speaking.map((sheet) => [sheet.name, inWords(sheet.answers[index])]));
    return { workload, rules, piles, deal: String(dealAt(deals, index)), answers };
  }
  return null;
}

function recordedSheet(deals: Deals): AnswerSheet {
  const answers = Uint8Array.from({ length: countOf(deals) }, (_, index) =>
    WINNABLE_HARD_DEALS.includes(Number(dealAt(deals, index))) ? WON : LOST,
  );
  return { name: "the record", answers };
}
