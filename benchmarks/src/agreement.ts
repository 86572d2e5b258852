import { countOf, type Deals, dealAt, LOST, WON } from "@corner-suite/simulation/chunks";
import type { Contestant } from "./contestant.ts";
import { WINNABLE_HARD_DEALS } from "./hard-deals.ts";
import type { Measurement } from "./plan.ts";
import type { Disagreement } from "./report.ts";
import { isFairPlay, WORKLOADS } from "./workloads.ts";

/** What one contestant said of each deal. */
interface AnswerSheet {
  readonly contestant: Pick<Contestant, "name" | "hasOwnPlayers" | "isUncompared">;
  readonly answers: ArrayLike<number>;
}

export class AnswersDiffer extends Error {
  constructor(readonly disagreement: Disagreement) {
    super(`The answers differ on deal ${disagreement.deal}.`);
  }
}

export function mustAgree(
  { workload }: Measurement,
  { hasOwnPlayers, isUncompared }: AnswerSheet["contestant"],
): boolean {
  return !isUncompared && !(hasOwnPlayers && isFairPlay(workload));
}

/** Throws `AnswersDiffer` for the first deal with two different answers. An unknown verdict differs from none. */
export function checkAgreement(step: Measurement, deals: Deals, given: readonly AnswerSheet[]): void {
  const { workload, rules, piles } = step;
  const { unknown, inWords } = WORKLOADS[workload];
  const bound = given.filter(({ contestant }) => mustAgree(step, contestant));
  const sheets = workload === "hard" ? [...bound, recordedSheet(deals)] : bound;
  for (let index = 0; index < countOf(deals); index++) {
    const speaking = sheets.filter(({ answers }) => answers[index] !== unknown);
    if (speaking.every(({ answers }) => answers[index] === speaking[0].answers[index])) continue;
    const answers = Object.fromEntries(speaking.map((sheet) => [sheet.contestant.name, inWords(sheet.answers[index])]));
    throw new AnswersDiffer({ workload, rules, piles, deal: String(dealAt(deals, index)), answers });
  }
}

function recordedSheet(deals: Deals): AnswerSheet {
  const answers = Uint8Array.from({ length: countOf(deals) }, (_, index) =>
    WINNABLE_HARD_DEALS.includes(Number(dealAt(deals, index))) ? WON : LOST,
  );
  return { contestant: { name: "the record" }, answers };
}
